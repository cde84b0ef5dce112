package dev.ripple.signals.time;

import dev.ripple.signals.Scheduler;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The time of day, in whole periods since the epoch. */
final class WallClock extends Ticker implements Supplier<Instant> {
    /** No timer notices that the system's clock was set or the machine slept, so a slow clock looks this often. */
    private static final long LONGEST_WAIT = TimeUnit.MINUTES.toNanos(1);

    private static final BigInteger NANOS_PER_SECOND = BigInteger.valueOf(TimeUnit.SECONDS.toNanos(1));

    WallClock(Duration period) {
        super("clock", period);
    }

    @Override
    long tick(Scheduler scheduler, boolean first) {
        return Math.min(period - intoPeriod(scheduler.now()), LONGEST_WAIT);
    }

    @Override
    public Instant get() {
        Instant now = Scheduler.find().map(Scheduler::now).orElseGet(Instant::now);
        return now.minusNanos(intoPeriod(now));
    }

    /** A long holds the nanoseconds since the epoch only from 1677 to 2262. */
    private long intoPeriod(Instant time) {
        return BigInteger.valueOf(time.getEpochSecond())
                .multiply(NANOS_PER_SECOND)
                .add(BigInteger.valueOf(time.getNano()))
                .mod(BigInteger.valueOf(period))
                .longValue();
    }
}
