package dev.ripple.signals.internal;

import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.Outcome;
import dev.ripple.signals.engine.Failures;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Converts between a call that may throw and its {@link Outcome}. */
public final class Outcomes {
    private Outcomes() {}

    /** Returns what {@code call} returns or throws. Use from the wrong thread is the caller's fault, and is thrown. */
    public static <T extends @Nullable Object> Outcome<T> of(Supplier<T> call) {
        try {
            return new Outcome.Success<>(call.get());
        } catch (ForeignThreadException misuse) {
            throw misuse;
        } catch (Exception failure) {
            return new Outcome.Failure<>(failure);
        }
    }

    /** Returns the value, or throws the exception as it is, even a checked one. */
    public static <T extends @Nullable Object> T open(Outcome<T> outcome) {
        if (outcome instanceof Outcome.Success<T> success) {
            return success.value();
        }
        throw Failures.rethrow(((Outcome.Failure<T>) outcome).exception());
    }
}
