package dev.ripple.signals.time;

import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signal;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Signals that follow a {@link Scheduler}'s time. Each has a timer only while an effect depends on it, and takes the
 * scheduler of that effect's thread, so it can be created anywhere. Observing one on a thread with no scheduler throws
 * an {@link IllegalStateException}. So does a computed or effect that creates and reads a new one in each run, where
 * that would keep it from working.
 */
public final class Time {
    private static final double NANOS_PER_SECOND = 1e9;

    private Time() {}

    /**
     * Returns a count, from 0, of the periods for which it has been observed. A late tick delays no later one, and
     * after a stall the count jumps. Unobserved, it keeps its count.
     */
    public static LongSignal interval(Duration period) {
        var interval = new Interval(period);
        return LongSignal.polled(interval, interval).named(interval.name);
    }

    /**
     * Returns the time of day, rounded down to a whole number of periods since the epoch: a clock of one second ticks
     * on the second. Unobserved, it still reads true.
     */
    public static Signal<Instant> clock(Duration period) {
        var clock = new WallClock(period);
        return Signal.<Instant>polled(clock, clock).named(clock.name);
    }

    /**
     * Returns the time since this call, rounded down to whole periods. Unobserved, it still reads true. Created on a
     * thread with no scheduler, it stays at zero until a thread that has one reads it.
     */
    public static Signal<Duration> elapsed(Duration period) {
        var stopwatch = new Stopwatch(period);
        return Signal.<Duration>polled(() -> Duration.ofNanos(stopwatch.getAsLong()), stopwatch)
                .named(stopwatch.name);
    }

    /** Returns the value of a function of the {@link #elapsed} time. The function may read other signals. */
    public static <T extends @Nullable Object> Signal<T> sample(
            Duration period, Function<? super Duration, ? extends T> function) {
        return elapsed(period).map(function);
    }

    /** Samples a function of the elapsed seconds as {@link #sample} does, without boxing. */
    public static DoubleSignal sampleDouble(Duration period, DoubleUnaryOperator ofSeconds) {
        Objects.requireNonNull(ofSeconds, "ofSeconds");
        var stopwatch = new Stopwatch(period);
        LongSignal nanos = LongSignal.polled(stopwatch, stopwatch).named(stopwatch.name);
        return DoubleSignal.computed(() -> ofSeconds.applyAsDouble(nanos.getAsLong() / NANOS_PER_SECOND));
    }

    /**
     * Returns a signal that starts at the source's current value, and takes a new one once the source has not changed
     * for {@code quiet}. A failure waits as a value does. Unobserved, it reads as the source.
     */
    public static <T extends @Nullable Object> Signal<T> debounce(Signal<T> source, Duration quiet) {
        return new LaggingSignal.Debounce<>(source, notNegative(quiet)).signal("debounce");
    }

    /**
     * Returns a signal that changes at most once per {@code window}: with the source if the last window is over, and
     * otherwise when it ends, to the source's latest value. Unobserved, it reads as the source.
     */
    public static <T extends @Nullable Object> Signal<T> throttle(Signal<T> source, Duration window) {
        return new LaggingSignal.Throttle<>(source, notNegative(window)).signal("throttle");
    }

    /**
     * Returns a signal that starts at the source's current value, and repeats each of its changes {@code delay} later.
     * Unobserved, it reads as the source.
     */
    public static <T extends @Nullable Object> Signal<T> delay(Signal<T> source, Duration delay) {
        return new LaggingSignal.Delay<>(source, notNegative(delay)).signal("delay");
    }

    private static Duration notNegative(Duration wait) {
        if (wait.isNegative()) {
            throw new IllegalArgumentException("A wait must be zero or longer, but it was " + wait + ".");
        }
        return wait;
    }
}
