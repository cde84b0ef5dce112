package dev.ripple.demo.gallery;

import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Runs JavaFX around one {@link GalleryWindow}. */
public final class GalleryApp {
    private GalleryApp() {}

    /** Shows the gallery at an example, and returns the exit code once the window is closed. */
    public static int open(Example first) {
        // JavaFX warns at start-up that it is on the class path, where a single jar has to put it.
        Logger log = Logger.getLogger("javafx");
        log.setLevel(Level.SEVERE);
        try {
            Platform.startup(() -> log.setLevel(null));
        } catch (UnsupportedOperationException noDisplay) {
            System.err.println("Cannot open the gallery: " + noDisplay.getMessage() + ". It needs a display.");
            return 1;
        }
        var closed = new CompletableFuture<Void>();
        CompletableFuture.runAsync(() -> show(first, closed), Platform::runLater)
                .join();
        closed.join();
        return 0;
    }

    /** Opens a gallery window at an example, on the JavaFX thread of an application that is already running. */
    public static void show(Example first) {
        show(first, new CompletableFuture<>());
    }

    private static void show(Example first, CompletableFuture<Void> closed) {
        var stage = new Stage();
        stage.setOnHidden(event -> closed.complete(null));
        new GalleryWindow(stage, first).show();
    }
}
