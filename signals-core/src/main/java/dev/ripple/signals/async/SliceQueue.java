package dev.ripple.signals.async;

import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signals;
import dev.ripple.signals.engine.Family;
import dev.ripple.signals.engine.SliceTimer;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Shares a scheduler's slices among the deferred signals that are pending, so that many block it no longer than one.
 * Those that have just turned pending get a short turn first, which is all that a small change needs. The others take
 * turns at the rest.
 */
final class SliceQueue {
    private static final Family<Scheduler, SliceQueue> QUEUES = new Family<>(SliceQueue::new, queue -> null);

    private final Scheduler scheduler;
    private final Set<Worker> fresh = new LinkedHashSet<>();
    private final Set<Worker> slow = new LinkedHashSet<>();
    private boolean queued;

    /** Something that works in slices. */
    interface Worker {
        /** Works until the time is up, inside a batch. Returns whether all is done. */
        boolean work(SliceTimer timer);
    }

    private SliceQueue(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    static SliceQueue of(Scheduler scheduler) {
        return QUEUES.apply(scheduler);
    }

    static void runNow(Scheduler scheduler) {
        SliceQueue queue = QUEUES.find(scheduler);
        if (queue != null && queue.hasWork()) {
            queue.runSlice();
        }
    }

    void add(Worker worker) {
        slow.remove(worker);
        fresh.add(worker);
        queueTask();
    }

    void remove(Worker worker) {
        fresh.remove(worker);
        slow.remove(worker);
    }

    private boolean hasWork() {
        return !fresh.isEmpty() || !slow.isEmpty();
    }

    private void queueTask() {
        if (!queued && hasWork()) {
            scheduler.execute(() -> {
                queued = false;
                runSlice();
            });
            queued = true;
        }
    }

    private void runSlice() {
        Signals.runIsolated(() -> Signals.batch(() -> {
            try {
                takeTurns(new SliceTimer(scheduler::nanoTime));
            } finally {
                queueTask();
            }
        }));
    }

    private void takeTurns(SliceTimer timer) {
        boolean anySlow = !slow.isEmpty();
        while (!fresh.isEmpty() && timer.beginTurn(fresh.size() + slow.size() > 1)) {
            takeTurn(fresh, timer);
        }
        if (anySlow && !slow.isEmpty() && !timer.beginTurn(true)) {
            takeTurn(slow, timer); // The slice is over, but a stream of small changes must not starve the others.
        }
        while (!slow.isEmpty() && timer.beginTurn(false)) {
            takeTurn(slow, timer);
        }
    }

    private void takeTurn(Set<Worker> from, SliceTimer timer) {
        Worker worker = from.iterator().next();
        from.remove(worker);
        if (!worker.work(timer) && !fresh.contains(worker)) {
            slow.add(worker);
        }
    }
}
