package dev.ripple.signals.time;

import dev.ripple.signals.Scheduler;
import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The nanoseconds since it first met a scheduler, in whole periods. */
final class Stopwatch extends Ticker implements LongSupplier {
    private @Nullable Scheduler clock;
    private long origin;

    Stopwatch(Duration period) {
        super("elapsed", period);
        Scheduler.find().ifPresent(this::follow);
    }

    /** Carries the time so far over to another scheduler, whose readings have nothing to do with the last one's. */
    private void follow(Scheduler scheduler) {
        if (scheduler != clock) {
            origin = scheduler.nanoTime() - exact();
            clock = scheduler;
        }
    }

    private long exact() {
        return clock == null ? 0 : clock.nanoTime() - origin;
    }

    @Override
    long tick(Scheduler scheduler, boolean first) {
        follow(scheduler);
        return period - exact() % period;
    }

    @Override
    public long getAsLong() {
        refuseRestart();
        Scheduler.find().ifPresent(this::follow);
        return exact() / period * period;
    }
}
