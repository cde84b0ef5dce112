package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.shell.Toolkit;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Runs JavaFX around one {@link SheetWindow}. */
public final class DemoApp {
    private DemoApp() {}

    /** Shows a file, or the sample for null, and returns the exit code once the window is closed. */
    public static int open(@Nullable Path file, CsvOptions options) {
        Path recoveryStore = Path.of(System.getProperty("user.home"), ".ripple", "recovery");
        return Toolkit.run(stage -> new SheetWindow(stage, recoveryStore).show(file, options));
    }
}
