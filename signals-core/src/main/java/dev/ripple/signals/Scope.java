package dev.ripple.signals;

import java.util.Objects;
import java.util.function.Consumer;

/** Owns the effects, scopes and cleanups that are created inside it, and closes them together, newest first. */
public interface Scope extends Handle {
    /**
     * Runs {@code block} in a new scope, which the running effect or scope owns, if there is one. If the block throws,
     * the scope is closed.
     */
    static Scope of(Runnable block) {
        return OwnerScope.owned().open(block);
    }

    /**
     * Runs {@code block} in a new scope whose effects' and cleanups' failures go to {@code onError}, not to the writer.
     * What the handler throws goes on to the enclosing scope's. The block's own exception still goes to the caller.
     */
    static Scope of(Runnable block, Consumer<? super Throwable> onError) {
        Objects.requireNonNull(onError, "onError");
        return OwnerScope.owned().handling(onError).open(block);
    }

    /** Runs {@code block} in a new scope that nothing owns, so that it outlives the running effect or scope. */
    static Scope detached(Runnable block) {
        return OwnerScope.detached().open(block);
    }

    /**
     * Runs {@code block} in a new scope that may create effects even inside a computed. There they start after the
     * read, and close when the computed runs again or loses its last observer. Elsewhere this is {@link #of(Runnable)}.
     */
    static Scope deferred(Runnable block) {
        return OwnerScope.owned().deferring().open(block);
    }

    /**
     * Runs {@code block} with this scope as the owner of what it creates.
     *
     * @throws IllegalStateException if this scope is closed
     */
    void run(Runnable block);

    /** Tells whether this scope has been closed, by itself or with its owner. */
    boolean isClosed();

    /** Closes all that this scope owns, as one batch. Closing again does nothing. */
    @Override
    void close();
}
