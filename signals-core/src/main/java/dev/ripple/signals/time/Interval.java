package dev.ripple.signals.time;

import dev.ripple.signals.Scheduler;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Counts the periods that pass while it is attached. */
final class Interval extends Ticker implements LongSupplier {
    private long count;
    /** When the last counted period ended. */
    private long countedUntil;

    Interval(Duration period) {
        super("interval", period);
    }

    @Override
    long tick(Scheduler scheduler, boolean first) {
        long now = scheduler.nanoTime();
        if (first) {
            countedUntil = now;
        }
        long periods = (now - countedUntil) / period;
        count += periods;
        countedUntil += periods * period;
        return period - (now - countedUntil);
    }

    @Override
    public long getAsLong() {
        refuseRestart();
        return count;
    }
}
