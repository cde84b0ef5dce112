package dev.ripple.signals.async;

import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.events.Sink;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Flow;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One Flow subscriber's subscription to a stream. It is signalled on the graph's thread, and may answer on any. */
final class PublisherSubscription<T> implements Flow.Subscription, Sink<T> {
    private final Scheduler scheduler;
    private final Overflow overflow;
    private final CoalescedTask wakeup;
    private final AtomicLong demand = new AtomicLong();
    private final Queue<T> waiting = new ArrayDeque<>();
    private final BooleanVar ready = BooleanVar.of(false).named("ripple:demand of a Flow subscriber");

    /** Null once it has cancelled, thrown or had its last signal. */
    private volatile Flow.@Nullable Subscriber<? super T> subscriber;
    /** An error that does not wait for the items before it. */
    private volatile @Nullable Throwable refusal;

    private Runnable detach = () -> {};
    private boolean draining;
    private boolean ended;
    private @Nullable Throwable error;

    PublisherSubscription(Flow.Subscriber<? super T> subscriber, Scheduler scheduler, Overflow overflow) {
        this.subscriber = subscriber;
        this.scheduler = scheduler;
        this.overflow = overflow;
        wakeup = new CoalescedTask(scheduler, this::drain);
    }

    /** Subscribes until {@code owner} closes. On the graph's thread it does so at once, so that no event slips by. */
    void open(Events<? extends T> events, Scope owner) {
        if (Flows.isCurrent(scheduler)) {
            Signals.runIsolated(() -> start(events, owner));
            return;
        }
        try {
            scheduler.execute(() -> start(events, owner));
        } catch (RejectedExecutionException schedulerClosed) {
            signal(target -> target.onSubscribe(this));
            finish(schedulerClosed);
        }
    }

    private void start(Events<? extends T> events, Scope owner) {
        signal(target -> target.onSubscribe(this));
        if (owner.isClosed() || subscriber == null) {
            complete();
            return;
        }
        ready.set(demand.get() > 0);
        try {
            owner.run(() -> {
                Scope scope = Scope.of(() -> Effect.onCleanup(this::complete));
                detach = scope::close;
                scope.run(() -> events.pipeTo(this));
            });
        } catch (RuntimeException failure) {
            if (subscriber == null) {
                throw failure;
            }
            error(failure);
        }
    }

    @Override
    public void request(long count) {
        if (count <= 0) {
            refusal = new IllegalArgumentException("A subscriber requested " + count
                    + " items, but rule 3.9 of Reactive Streams forbids a non-positive subscription request.");
        } else {
            demand.accumulateAndGet(count, (had, more) -> had + more < 0 ? Long.MAX_VALUE : had + more);
        }
        wake();
    }

    @Override
    public void cancel() {
        subscriber = null;
        wake();
    }

    private void wake() {
        try {
            wakeup.request();
        } catch (RejectedExecutionException schedulerClosed) {
            finish(schedulerClosed);
        }
    }

    @Override
    public void emit(T event) {
        if (event == null) {
            error(new NullPointerException("Flow cannot carry null. Filter it out, or map to an Optional."));
        } else if (!ended) {
            drain();
            try {
                if (waiting.isEmpty() && demand.get() > 0) {
                    waiting.add(event);
                } else {
                    overflow.add(waiting, event);
                }
            } catch (OverflowException full) {
                error(full);
            }
            drain();
        }
    }

    @Override
    public void error(Throwable failure) {
        if (!ended) {
            error = failure;
            complete();
        }
    }

    @Override
    public void complete() {
        ended = true;
        drain();
    }

    @Override
    public boolean isReady() {
        return ready.getAsBoolean();
    }

    /** Sends what the demand allows. It is one batch, so that events which the subscriber causes join the queue's end. */
    private void drain() {
        if (draining) {
            return;
        }
        Signals.batch(() -> {
            draining = true;
            try {
                sendWaiting();
            } finally {
                if (ended || subscriber == null) {
                    detach.run();
                }
                draining = false;
                ready.set(waiting.isEmpty() && demand.get() > 0);
            }
        });
    }

    private void sendWaiting() {
        while (!waiting.isEmpty() && demand.get() > 0 && refusal == null) {
            demand.decrementAndGet();
            T item = waiting.remove();
            signal(target -> target.onNext(item));
        }
        if (refusal != null) {
            finish(refusal);
        } else if (ended && waiting.isEmpty()) {
            finish(error);
        }
        if (subscriber == null) {
            waiting.clear();
        }
    }

    private void finish(@Nullable Throwable failure) {
        signal(target -> {
            subscriber = null;
            if (failure == null) {
                target.onComplete();
            } else {
                target.onError(failure);
            }
        });
    }

    /** Calls the subscriber, and drops it if it throws. It locks, as any thread may report a closed scheduler. */
    private synchronized void signal(Consumer<Flow.Subscriber<? super T>> call) {
        Flow.Subscriber<? super T> target = subscriber;
        if (target != null) {
            try {
                Signals.runIsolated(() -> call.accept(target));
            } catch (Throwable breach) {
                subscriber = null;
                throw breach;
            }
        }
    }
}
