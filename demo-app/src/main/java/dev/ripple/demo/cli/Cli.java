package dev.ripple.demo.cli;

import dev.ripple.demo.gallery.Example;
import dev.ripple.demo.sheet.files.CsvOptions;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The demo's command line. It is given the windows as functions, so that {@code calc} never loads JavaFX. */
@Command(
        name = "ripple-demo",
        description = "Opens FILE, or a sample, in a spreadsheet whose cells are Ripple signals.")
public final class Cli implements Callable<Integer> {
    private final Launcher window;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "An xlsx, CSV or TSV file.")
    private @Nullable Path file;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    @SuppressWarnings("unused") // Picocli acts on it.
    private boolean help;

    @Mixin
    private final ReadingOptions reading = new ReadingOptions();

    private Cli(Launcher window) {
        this.window = window;
    }

    /** Runs a command, and returns its exit code: 0, 1 for bad input, or 2 for bad arguments. */
    public static int run(
            Launcher window, ToIntFunction<Example> gallery, PrintWriter out, PrintWriter err, String... arguments) {
        try {
            var calc = new Calc(out, err);
            // Setting up the parser takes longer than calculating a small file.
            if (arguments.length == 2 && arguments[0].equals("calc") && new File(arguments[1]).isFile()) {
                return calc.print(Path.of(arguments[1]));
            }
            return new CommandLine(new Cli(window))
                    .addSubcommand(calc)
                    .addSubcommand(new Gallery(gallery))
                    .registerConverter(Assignment.class, Assignment::parse)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExpandAtFiles(false)
                    .setOut(out)
                    .setErr(err)
                    .execute(arguments);
        } catch (OutOfMemoryError full) {
            err.println("The sheet does not fit in memory. Give Java more, as in: java -Xmx4g -jar ripple-demo.jar");
            return ExitCode.SOFTWARE;
        }
    }

    @Override
    public Integer call() {
        return window.open(file, reading.get());
    }

    /** Opens the window. */
    @FunctionalInterface
    public interface Launcher {
        /** Shows a file, or the sample for null, and returns the exit code once the window is closed. */
        int open(@Nullable Path file, CsvOptions options);
    }
}
