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

/** The operator behind {@link AsyncMap}. Errors queue up with the events, to keep their order. */
final class AsyncMapOperator<T extends @Nullable Object, R> implements Sink<T> {
    private static final class Slot {
        Runnable cancel = () -> {};

        @Nullable Runnable delivery;
    }

    private final LoadJob<T, R> job;
    private final int concurrency;
    private final Sink<R> out;
    private final Scheduler scheduler = Scheduler.current();
    private final CoalescedTask wakeup = new CoalescedTask(scheduler, this::deliver);
    private final DoubleVar unreadProgress = DoubleVar.of(0);
    private final BooleanVar hasRoom = BooleanVar.of(true).named("ripple:room in an async map");
    private final Queue<Consumer<Slot>> unstarted = new ArrayDeque<>();
    private final Queue<Slot> slots = new ArrayDeque<>();
    private boolean complete;

    AsyncMapOperator(LoadJob<T, R> job, int concurrency, Sink<R> out) {
        this.job = job;
        this.concurrency = concurrency;
        this.out = out;
        Effect.onCleanup(this::cancelAll);
        wakeup.follow(out);
    }

    @Override
    public void emit(T event) {
        admit(slot -> slot.cancel = job.start(new LoadJob.Context<>(event, scheduler, unreadProgress), state -> {
            slot.delivery = () -> send(state);
            deliver();
        }));
    }

    @Override
    public void error(Throwable error) {
        admit(slot -> {
            slot.delivery = () -> out.error(error);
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

    private void admit(Consumer<Slot> starter) {
        unstarted.add(starter);
        fillSlots();
    }

    private void fillSlots() {
        while (slots.size() < concurrency && !unstarted.isEmpty()) {
            var slot = new Slot();
            slots.add(slot);
            unstarted.remove().accept(slot);
        }
        hasRoom.set(slots.size() < concurrency);
    }

    /** Emits the results that are due. Each is a batch of its own, so that back-pressure from downstream holds at once. */
    private void deliver() {
        int left = slots.size();
        while (!slots.isEmpty() && slots.element().delivery != null && out.isReady()) {
            if (left-- == 0) {
                wakeup.request(); // The rest came in meanwhile. A later task takes them, so that others get a turn.
                return;
            }
            Runnable delivery = Objects.requireNonNull(slots.remove().delivery);
            wakeup.requestIfThrows(() -> Signals.batch(() -> {
                delivery.run();
                fillSlots();
            }));
        }
        if (complete && slots.isEmpty()) {
            out.complete();
        }
    }

    private void cancelAll() {
        complete = false;
        unstarted.clear();
        while (!slots.isEmpty()) {
            slots.remove().cancel.run();
        }
    }
}
