package dev.ripple.signals.collections;

import dev.ripple.signals.Scheduler;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.function.LongSupplier;

/** Runs one slice at a time, by a clock that the test makes up. */
final class SteppedScheduler implements Scheduler {
    private final ArrayDeque<Runnable> tasks = new ArrayDeque<>();
    private final LongSupplier clock;

    SteppedScheduler(LongSupplier clock) {
        this.clock = clock;
    }

    /** Returns false if there was no task. */
    boolean runNext() {
        Runnable task = tasks.poll();
        if (task != null) {
            task.run();
        }
        return task != null;
    }

    /** Returns how many tasks it took. */
    int runAll() {
        int count = 0;
        while (runNext()) {
            if (++count > 100_000) {
                throw new AssertionError("The work never ends.");
            }
        }
        return count;
    }

    @Override
    public long nanoTime() {
        return clock.getAsLong();
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    @Override
    public Timer schedule(Duration delay, Runnable task) {
        throw new UnsupportedOperationException("Slices need no timer.");
    }
}
