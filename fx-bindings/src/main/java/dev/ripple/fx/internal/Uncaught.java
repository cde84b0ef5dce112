package dev.ripple.fx.internal;

/** Where failures go that have no caller. */
public final class Uncaught {
    private Uncaught() {}

    /** Sends a failure to this thread's handler, as JavaFX does with those of its listeners. */
    public static void report(Throwable failure) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    }
}
