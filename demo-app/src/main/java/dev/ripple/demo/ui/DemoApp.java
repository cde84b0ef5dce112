package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.files.CsvOptions;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Runs JavaFX around one {@link SheetWindow}. */
public final class DemoApp {
    /** Held here, as the logging system would forget the level of a logger that nobody holds. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private DemoApp() {}

    /** Shows a file, or the sample for null, and returns the exit code once the window is closed. */
    public static int open(@Nullable Path file, CsvOptions options) {
        var closed = new CompletableFuture<Void>();
        // JavaFX warns at start-up that it is on the class path, where a single jar has to put it.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        try {
            Platform.startup(() -> {
                try {
                    var stage = new Stage();
                    stage.setOnHidden(event -> closed.complete(null));
                    new SheetWindow(stage).show(file, options);
                } catch (RuntimeException failure) {
                    closed.completeExceptionally(failure);
                }
            });
        } catch (UnsupportedOperationException noDisplay) {
            System.err.println("Cannot open a window: " + noDisplay.getMessage() + ". With no display, use: calc FILE");
            return 1;
        }
        JAVAFX_LOG.setLevel(null);
        closed.join();
        return 0;
    }
}
