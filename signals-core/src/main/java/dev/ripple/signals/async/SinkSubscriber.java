package dev.ripple.signals.async;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.events.Sink;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Flow;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Takes a publisher's items on any thread, and emits them in tasks of the scheduler. Each is a turn of its own, so
 * back-pressure holds at once, and a publisher that answers synchronously never looks like a runaway.
 */
final class SinkSubscriber<T> implements Flow.Subscriber<T> {
    /** How many items are asked for in advance, and how many one task emits before it lets others run. */
    private static final int WINDOW = 256;

    private final Sink<? super T> out;
    private final Scheduler scheduler = Scheduler.current();
    private final CoalescedTask wakeup = new CoalescedTask(scheduler, this::drain);
    private final Scope scope;
    private final Overflow overflow;
    private final boolean paced;
    private final AtomicReference<Flow.@Nullable Subscription> subscription = new AtomicReference<>();

    // Guarded by this.
    private final Queue<T> waiting = new ArrayDeque<>();
    private boolean ended;
    private @Nullable Throwable error;

    /** How many items the next request asks for. */
    private long credit;

    private volatile boolean closed;
    private volatile boolean publisherDone;

    /** With no {@code overflow}, the publisher is held to the sink's pace. */
    SinkSubscriber(Sink<? super T> out, @Nullable Overflow overflow) {
        this.out = out;
        this.overflow = overflow == null ? Overflow.buffer(WINDOW) : overflow;
        paced = overflow == null;
        credit = paced ? WINDOW : Long.MAX_VALUE;
        scope = Scope.of(() -> {
            Effect.onCleanup(this::cancel);
            wakeup.follow(out);
        });
    }

    void close() {
        scope.close();
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        if (!subscription.compareAndSet(null, Objects.requireNonNull(given, "subscription")) || closed) {
            given.cancel();
        } else if (Flows.isCurrent(scheduler)) {
            requestMore();
        } else {
            wake(); // Requests must not overlap, so all come from one thread.
        }
    }

    @Override
    public void onNext(T item) {
        Objects.requireNonNull(item, "A publisher may not send null.");
        try {
            keep(item);
        } catch (OverflowException full) {
            end(full);
            stopPublisher();
        }
        wake();
    }

    private synchronized void keep(T item) {
        if (ended) {
            return;
        }
        if (waiting.isEmpty()) {
            waiting.add(item); // One item may always wait, as it has yet to reach the graph's thread.
        } else {
            overflow.add(waiting, item);
        }
    }

    @Override
    public void onError(Throwable failure) {
        Objects.requireNonNull(failure, "error");
        publisherDone = true;
        end(failure);
        wake();
    }

    @Override
    public void onComplete() {
        publisherDone = true;
        end(null);
        wake();
    }

    private synchronized void end(@Nullable Throwable failure) {
        if (!ended) {
            ended = true;
            error = failure;
        }
    }

    private void wake() {
        try {
            wakeup.request();
        } catch (RejectedExecutionException schedulerClosed) {
            cancel();
        }
    }

    private void cancel() {
        closed = true;
        synchronized (this) {
            ended = true;
            waiting.clear();
        }
        stopPublisher();
    }

    private void stopPublisher() {
        Flow.Subscription current = subscription.get();
        if (current != null && !publisherDone) {
            publisherDone = true;
            current.cancel();
        }
    }

    private void requestMore() {
        Flow.Subscription current = subscription.get();
        if (current != null && credit >= WINDOW / 2 && !publisherDone) {
            long count = credit;
            credit = 0;
            current.request(count);
        }
    }

    private void drain() {
        for (int count = 0; count < WINDOW && !closed; count++) {
            requestMore();
            T item = out.isReady() ? poll() : null;
            if (item == null) {
                finishIfEnded();
                return;
            }
            credit += paced ? 1 : 0;
            wakeup.requestIfThrows(() -> out.emit(item));
        }
        if (!closed) {
            wakeup.request();
        }
    }

    private synchronized @Nullable T poll() {
        return waiting.poll();
    }

    private void finishIfEnded() {
        Throwable failure;
        synchronized (this) {
            if (!ended || !waiting.isEmpty()) {
                return;
            }
            failure = error;
        }
        Signals.batch(() -> {
            close();
            if (failure != null) {
                out.error(failure);
            }
            out.complete();
        });
    }
}
