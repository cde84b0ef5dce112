package dev.ripple.demo;

import dev.ripple.demo.cli.Cli;
import dev.ripple.demo.gallery.GalleryApp;
import dev.ripple.demo.ui.DemoApp;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Starts the demo. It is no JavaFX {@code Application}, which the JVM would start a toolkit for even with no display. */
public final class Main {
    private Main() {}

    /** Opens the spreadsheet or the gallery, or runs {@code calc}. */
    public static void main(String[] arguments) throws Exception {
        boolean calc = arguments.length > 0 && arguments[0].equals("calc");
        System.exit(calc || JavaFxModules.areLoaded() ? run(arguments) : JavaFxModules.restart(Main.class, arguments));
    }

    private static int run(String[] arguments) {
        // System.out would hide a full disk, and may not be UTF-8.
        var out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
        var err = new PrintWriter(System.err, true, Charset.defaultCharset());
        // A method reference would load the window's classes at once.
        return Cli.run(
                (file, options) -> DemoApp.open(file, options),
                example -> GalleryApp.open(example),
                out,
                err,
                arguments);
    }
}
