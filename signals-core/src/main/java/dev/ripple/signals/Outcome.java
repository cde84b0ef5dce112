package dev.ripple.signals;

import org.jspecify.annotations.Nullable;

/**
 * A signal's value or its failure, as a value.
 *
 * @see Signal#outcome
 */
public sealed interface Outcome<T extends @Nullable Object> {
    /**
     * The signal has a value.
     *
     * @param value that value
     */
    record Success<T extends @Nullable Object>(T value) implements Outcome<T> {}

    /**
     * Reading the signal throws.
     *
     * @param exception what it throws
     */
    record Failure<T extends @Nullable Object>(Exception exception) implements Outcome<T> {}
}
