package dev.ripple.demo.shell;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Runs JavaFX around one main window. */
public final class Toolkit {
    private Toolkit() {}

    /** Starts JavaFX, has {@code show} fill and show a stage, and returns the exit code once that is closed. */
    public static int run(Consumer<Stage> show) {
        try {
            Platform.startup(() -> {});
        } catch (UnsupportedOperationException noDisplay) {
            System.err.println("Cannot open a window: " + noDisplay.getMessage() + ". With no display, use: calc FILE");
            return 1;
        }
        var closed = new CompletableFuture<Void>();
        Runnable open = () -> {
            var stage = new Stage();
            stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> closed.complete(null));
            show.accept(stage);
        };
        CompletableFuture.runAsync(open, Platform::runLater).join();
        closed.join();
        return 0;
    }
}
