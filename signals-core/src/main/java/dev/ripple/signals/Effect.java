package dev.ripple.signals;

import dev.ripple.signals.engine.Confinement;
import dev.ripple.signals.engine.Owner;
import java.util.Objects;

/**
 * Code that runs again whenever a signal that it read changes. It stays alive as long as those signals do, whether or
 * not this handle is kept, until it or its owner is closed.
 */
public interface Effect extends Handle {
    /**
     * Runs {@code body} now, and again after each change to what it last read. The running effect or scope, if any,
     * owns the new effect. If the first run throws, the effect is closed, and the exception goes to the scope's
     * handler or else to the caller.
     *
     * @throws IllegalStateException inside a computed, unless it is within {@link Scope#deferred}
     */
    static Effect of(Runnable body) {
        return NodeEffect.Plain.start(body);
    }

    /**
     * Has {@code cleanup} run when the running effect or computed runs again, or when it or the running scope closes.
     * Cleanups run newest first and untracked; one that throws stops no other.
     *
     * @throws IllegalStateException if no effect, scope or computed is running
     */
    static void onCleanup(Runnable cleanup) {
        if (!Owner.addCleanup(Confinement.current(), Objects.requireNonNull(cleanup, "cleanup"))) {
            throw new IllegalStateException("Effect.onCleanup was called with no effect, scope or computed running,"
                    + " so the cleanup would never run. Call it inside Effect.of or Scope.of.");
        }
    }

    /** Returns what messages call this effect: the name given to {@link #named}, or else a made-up one. */
    String name();

    /** Renames this effect and returns it. */
    Effect named(String name);

    /** Returns a look at this effect's node, for debugging. */
    NodeView node();

    /** Tells whether this effect has been closed, by itself or with its owner. */
    boolean isClosed();

    /** Stops this effect, so that it never runs again, and closes what it owns. Closing again does nothing. */
    @Override
    void close();
}
