package dev.ripple.signals.testing;

import dev.ripple.signals.Scheduler;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.function.LongSupplier;

/** A scheduler whose tasks a test runs one at a time, on a clock of the test's own. */
public final class SteppedScheduler implements Scheduler {
    private final ArrayDeque<Runnable> tasks = new ArrayDeque<>();
    private final LongSupplier clock;

    public SteppedScheduler(LongSupplier clock) {
        this.clock = clock;
    }

    /** Runs the first task, and returns false if there is none. */
    public boolean step() {
        Runnable task = tasks.poll();
        if (task != null) {
            task.run();
        }
        return task != null;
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
        throw new UnsupportedOperationException("This scheduler has no timers.");
    }
}
