package dev.ripple.fx.internal;

import dev.ripple.signals.Signals;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.stage.Window;

/**
 * Reports an event loop that runs on top of an open flush, where no effect can run until it ends. Only such a loop can
 * start a queued task while the graph is busy.
 */
public final class NestedLoops {
    private static boolean watching;
    private static boolean reported;

    private NestedLoops() {}

    /** Makes sure, if this is the JavaFX thread, that a task is queued whenever a window opens in a flush. */
    public static void watch() {
        if (!watching && FxSchedulerProvider.isFxThread(Thread.currentThread())) {
            watching = true;
            Window.getWindows().addListener((InvalidationListener) windows -> probe());
            probe();
        }
    }

    private static void probe() {
        if (!Signals.isIdle()) {
            Platform.runLater(NestedLoops::check);
        }
    }

    /** Must be called at the start of a queued task. */
    static void check() {
        watch();
        if (Signals.isIdle()) {
            reported = false;
        } else if (!reported) {
            reported = true;
            Uncaught.report(new IllegalStateException("An effect, a listener of a binding or a batch started a nested"
                    + " event loop, as showAndWait does. No binding or effect can update until that loop ends. Call"
                    + " Fx.later(dialog::showAndWait) instead."));
        }
    }
}
