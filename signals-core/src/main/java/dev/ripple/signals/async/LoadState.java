package dev.ripple.signals.async;

import java.util.Optional;

/**
 * How far a {@link Resource} has got with its current key.
 *
 * @param <T> the type of the result
 */
public sealed interface LoadState<T> {
    /** Returns the value to show in this state, if there is one. */
    Optional<T> value();

    /**
     * A load is under way.
     *
     * @param value the value from before it began, which may be another key's
     */
    record Loading<T>(Optional<T> value) implements LoadState<T> {}

    /**
     * The load succeeded.
     *
     * @param result what it returned; if that is null, {@link #value} is empty
     */
    record Ready<T>(T result) implements LoadState<T> {
        @Override
        public Optional<T> value() {
            return Optional.ofNullable(result);
        }
    }

    /**
     * The load failed, or reading the key did.
     *
     * @param error what was thrown, with no {@code CompletionException} around it
     * @param value the last result, if that was for the same key, as when a reload fails
     */
    record Failed<T>(Throwable error, Optional<T> value) implements LoadState<T> {}
}
