package dev.ripple.signals.async;

import dev.ripple.signals.DoubleVar;
import java.util.Objects;
import java.util.concurrent.CompletionException;

/** What loads and commands both do with a future's failure and progress. */
final class Futures {
    private Futures() {}

    /** Returns what was thrown, without the {@link CompletionException} that a later stage puts around it. */
    static Throwable unwrap(Throwable error) {
        return error instanceof CompletionException ? Objects.requireNonNullElse(error.getCause(), error) : error;
    }

    /** Posts a fraction, clamped to the range from 0 to 1. NaN, as from 0 of 0, is ignored. */
    static void report(DoubleVar progress, double fraction) {
        if (!Double.isNaN(fraction)) {
            progress.post(Math.max(0, Math.min(1, fraction)));
        }
    }
}
