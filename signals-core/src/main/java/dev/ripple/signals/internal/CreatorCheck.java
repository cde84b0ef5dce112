package dev.ripple.signals.internal;

import dev.ripple.signals.engine.Hooks;
import java.util.function.BooleanSupplier;

/**
 * Refuses a read of a source by the computed or effect that has just created it. Each change of the source would rerun
 * that body, which would create another, so it would load for ever or never get past its first value. What is created
 * untracked, as by a family's factory, is taken to be kept for the next run.
 */
public final class CreatorCheck {
    private final BooleanSupplier creatorIsReading = Hooks.isTracking() ? Hooks.callerDependsOnIt() : () -> false;

    /** Notes the computed or effect that is running, if any. */
    public CreatorCheck() {}

    /** Tells whether the creator, in the run that created the source, depends on the computed that is running. */
    public boolean isReading() {
        return creatorIsReading.getAsBoolean();
    }

    /** Throws if the creator {@linkplain #isReading is reading} the source, which is called {@code name}. */
    public void refuseCreator(String name) {
        if (isReading()) {
            throw refusal(name);
        }
    }

    /** Returns the exception for such a read. */
    public static IllegalStateException refusal(String name) {
        return new IllegalStateException("A computed, effect or binding reads '" + name
                + "', which it has just created."
                + " Each change would run it again, and so start '" + name + "' again. Create that outside, or in the"
                + " function of a flatMap.");
    }
}
