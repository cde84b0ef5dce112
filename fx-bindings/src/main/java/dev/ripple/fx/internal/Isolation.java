package dev.ripple.fx.internal;

import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;

/** Keeps JavaFX's listeners apart from the effect that happens to trigger them. */
public final class Isolation {
    private Isolation() {}

    /** Runs {@code block} so that the running effect neither tracks what it reads nor owns what it creates. */
    public static void run(Runnable block) {
        Signals.runUntracked(() -> Scope.detached(block));
    }

    /** Sends a failure where JavaFX sends those of its listeners. */
    public static void report(Throwable failure) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    }
}
