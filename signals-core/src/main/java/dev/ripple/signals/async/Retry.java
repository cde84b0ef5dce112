package dev.ripple.signals.async;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * Decides whether a failed load is tried again, and when.
 *
 * @see Loader#retry
 */
@FunctionalInterface
public interface Retry {
    /** Tries again up to {@code retries} times, after a pause that starts at {@code firstPause} and doubles. */
    static Retry backoff(int retries, Duration firstPause) {
        if (retries < 0 || firstPause.isNegative()) {
            throw new IllegalArgumentException("A back-off needs zero or more retries and a pause of zero or longer,"
                    + " but it was given " + retries + " and " + firstPause + ".");
        }
        double first = (double) TimeUnit.NANOSECONDS.convert(firstPause);
        return (failures, error) -> failures > retries
                ? Optional.empty()
                : Optional.of(Duration.ofNanos((long) Math.scalb(first, failures - 1))); // The cast saturates.
    }

    /**
     * Returns the pause before the next attempt, or nothing to give up.
     *
     * @param failures how many attempts have failed, from 1
     * @param error why the last one did
     */
    Optional<Duration> pauseAfter(int failures, Exception error);

    /** Returns this policy with no pause longer than {@code longest}. */
    default Retry cappedAt(Duration longest) {
        if (longest.isNegative()) {
            throw new IllegalArgumentException("The longest pause must be zero or longer, but it was " + longest + ".");
        }
        return (failures, error) ->
                pauseAfter(failures, error).map(pause -> pause.compareTo(longest) > 0 ? longest : pause);
    }

    /** Returns this policy for the errors that {@code worthRetrying} accepts. It gives up at any other. */
    default Retry when(Predicate<? super Exception> worthRetrying) {
        Objects.requireNonNull(worthRetrying, "worthRetrying");
        return (failures, error) -> worthRetrying.test(error) ? pauseAfter(failures, error) : Optional.empty();
    }
}
