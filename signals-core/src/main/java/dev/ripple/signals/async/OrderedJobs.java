package dev.ripple.signals.async;

import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signals;
import dev.ripple.signals.events.Sink;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The operator behind {@link AsyncMap}. Errors queue up with the events, to keep their places. */
final class OrderedJobs<T extends @Nullable Object, R> implements Sink<T> {
    private static final class Place {
        Runnable cancel = () -> {};

        @Nullable Runnable delivery;
    }

    private final Job<T, R> job;
    private final int concurrency;
    private final Sink<R> out;
    private final Scheduler scheduler = Scheduler.current();
    private final Wakeup wakeup = new Wakeup(scheduler, this::deliver);
    private final DoubleVar unreadProgress = DoubleVar.of(0);
    private final BooleanVar hasRoom = BooleanVar.of(true).named("room in an async map");
    private final Queue<Consumer<Place>> unstarted = new ArrayDeque<>();
    private final Queue<Place> places = new ArrayDeque<>();
    private boolean complete;

    OrderedJobs(Job<T, R> job, int concurrency, Sink<R> out) {
        this.job = job;
        this.concurrency = concurrency;
        this.out = out;
        Effect.onCleanup(this::cancelAll);
        wakeup.follow(out);
    }

    @Override
    public void emit(T event) {
        admit(place -> place.cancel = job.start(new Job.Order<>(event, scheduler, unreadProgress), state -> {
            place.delivery = () -> send(state);
            deliver();
        }));
    }

    @Override
    public void error(Throwable error) {
        admit(place -> {
            place.delivery = () -> out.error(error);
            wakeup.request();
        });
    }

    @Override
    public void complete() {
        complete = true;
        wakeup.request();
    }

    @Override
    public boolean isReady() {
        return hasRoom.getAsBoolean();
    }

    private void send(LoadState<R> state) {
        if (state instanceof LoadState.Ready<R> ready) {
            out.emit(ready.result());
        } else if (state instanceof LoadState.Failed<R> failed) {
            out.error(failed.error());
        }
    }

    private void admit(Consumer<Place> starter) {
        unstarted.add(starter);
        fillPlaces();
    }

    private void fillPlaces() {
        while (places.size() < concurrency && !unstarted.isEmpty()) {
            var place = new Place();
            places.add(place);
            unstarted.remove().accept(place);
        }
        hasRoom.set(places.size() < concurrency);
    }

    /** Each result is a turn of its own, so that back-pressure from downstream holds at once. */
    private void deliver() {
        int left = places.size();
        while (!places.isEmpty() && places.element().delivery != null && out.isReady()) {
            if (left-- == 0) {
                wakeup.request(); // These came in meanwhile, and could go on doing so. Other tasks need a turn too.
                return;
            }
            Runnable delivery = Objects.requireNonNull(places.remove().delivery);
            wakeup.requestIfThrows(() -> Signals.batch(() -> {
                delivery.run();
                fillPlaces();
            }));
        }
        if (complete && places.isEmpty()) {
            out.complete();
        }
    }

    private void cancelAll() {
        complete = false;
        unstarted.clear();
        while (!places.isEmpty()) {
            places.remove().cancel.run();
        }
    }
}
