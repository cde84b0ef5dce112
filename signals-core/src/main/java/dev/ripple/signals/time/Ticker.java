package dev.ripple.signals.time;

import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Source;
import dev.ripple.signals.engine.Cause;
import dev.ripple.signals.internal.CreatorCheck;
import dev.ripple.signals.internal.TimeNames;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A source that fires at each multiple of a period. Each wait is worked out from the clock, so lateness never adds up. */
abstract class Ticker implements Source {
    /** The ticker whose tick this thread is announcing, if its creator has read it. */
    private static final ThreadLocal<@Nullable Ticker> FIRING = new ThreadLocal<>();

    /** In nanoseconds. */
    final long period;

    final String name;

    private final CreatorCheck creator = new CreatorCheck();
    private boolean readByCreator;
    private boolean refused;
    private Scheduler.Timer next = () -> {};

    Ticker(String kind, Duration period) {
        if (period.isNegative() || period.isZero()) {
            throw new IllegalArgumentException("A period must be longer than zero, but it was " + period + ".");
        }
        this.period = TimeUnit.NANOSECONDS.convert(period);
        name = TimeNames.of(kind, period);
    }

    /** Takes note of the time, on attaching and at each tick, and returns the nanoseconds until the next. */
    abstract long tick(Scheduler scheduler, boolean first);

    /**
     * Refuses a body that creates and reads a new ticker at each tick of its last one, and so never gets past zero. It
     * cannot be told from one that keeps its ticker in a cache until that happens.
     */
    final void refuseRestart() {
        if (creator.isReading()) {
            readByCreator = true;
            Ticker firing = FIRING.get();
            refused |= firing != null && firing.name.equals(name);
        }
        if (refused) {
            throw CreatorCheck.refusal(name);
        }
    }

    @Override
    public final Runnable attach(Runnable changed) {
        if (!refused) {
            arm(Scheduler.current(), changed, true);
        }
        return () -> next.cancel();
    }

    private void arm(Scheduler scheduler, Runnable changed, boolean first) {
        next = scheduler.schedule(Duration.ofNanos(tick(scheduler, first)), () -> {
            arm(scheduler, changed, false); // First, as an effect may throw, or detach this source.
            FIRING.set(readByCreator ? this : null);
            try {
                Cause.current().run(changed);
            } finally {
                FIRING.remove();
            }
        });
    }
}
