package dev.ripple.signals.time;

import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Source;
import java.time.Duration;

/** A source that fires at each multiple of a period. Each wait is worked out from the clock, so lateness never adds up. */
abstract class Ticker implements Source {
    /** In nanoseconds. */
    final long period;

    private Scheduler.Timer next = () -> {};

    Ticker(long period) {
        this.period = period;
    }

    /** Takes note of the time, on attaching and at each tick, and returns the nanoseconds until the next. */
    abstract long tick(Scheduler scheduler, boolean first);

    @Override
    public final Runnable attach(Runnable changed) {
        arm(Scheduler.current(), changed, true);
        return () -> next.cancel();
    }

    private void arm(Scheduler scheduler, Runnable changed, boolean first) {
        next = scheduler.schedule(Duration.ofNanos(tick(scheduler, first)), () -> {
            arm(scheduler, changed, false); // First, as an effect may throw, or detach this source.
            changed.run();
        });
    }
}
