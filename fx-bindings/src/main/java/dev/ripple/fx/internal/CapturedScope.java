package dev.ripple.fx.internal;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import java.util.ArrayList;
import java.util.List;

/** The scope that made something, kept so that it can own what JavaFX starts later, and get its failures. */
public final class CapturedScope {
    private final Thread maker = Thread.currentThread();
    private boolean closed;
    private final Scope scope = Scope.of(() -> Effect.onCleanup(() -> closed = true));

    /** Tells whether the scope that made this is closed. */
    public boolean isClosed() {
        return closed;
    }

    /** Runs {@code block} in a new scope, which may create effects even inside a computed. This must be open. */
    public Scope open(Runnable block) {
        List<Scope> opened = new ArrayList<>(1);
        Runnable opening = () -> opened.add(Scope.deferred(block));
        if (Thread.currentThread().equals(maker)) {
            scope.run(opening);
        } else {
            // Made in main or init, whose scopes cannot own anything on this thread.
            Scope.detached(opening);
        }
        return opened.get(0);
    }
}
