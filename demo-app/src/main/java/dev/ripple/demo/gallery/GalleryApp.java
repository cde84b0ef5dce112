package dev.ripple.demo.gallery;

import dev.ripple.demo.shell.Theme;
import dev.ripple.demo.shell.Toolkit;
import javafx.stage.Stage;

/** Opens the gallery. */
public final class GalleryApp {
    private GalleryApp() {}

    /** Shows the gallery at an example, and returns the exit code once the window is closed. */
    public static int open(Example first) {
        return Toolkit.run(stage -> new GalleryWindow(stage, first, new Theme()).show());
    }

    /** Opens a gallery window at an example, on the JavaFX thread of an application that is already running. */
    public static void show(Example first, Theme theme) {
        new GalleryWindow(new Stage(), first, theme).show();
    }
}
