package dev.ripple.demo.cli;

import dev.ripple.demo.gallery.Example;
import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.sheet.files.FileException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The demo's command line. It is given the windows as functions, so that {@code calc} never loads JavaFX. */
@Command(
        name = "ripple-demo",
        subcommands = Calc.class,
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
            return new CommandLine(new Cli(window))
                    .addSubcommand(new Gallery(gallery))
                    .registerConverter(Assignment.class, Assignment::parse)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExpandAtFiles(false)
                    .setOut(out)
                    .setErr(err)
                    .setExecutionExceptionHandler(Cli::explain)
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

    private static int explain(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (!(failure instanceof FileException problem)) {
            throw failure;
        }
        command.getErr().println(problem.getMessage());
        if (!problem.remedies().isEmpty()) {
            command.getErr()
                    .println(problem.remedies().stream()
                            .map(FileException.Remedy::flag)
                            .collect(Collectors.joining(" or ", "Try ", ".")));
        }
        return ExitCode.SOFTWARE;
    }

    /** Opens the window. */
    @FunctionalInterface
    public interface Launcher {
        /** Shows a file, or the sample for null, and returns the exit code once the window is closed. */
        int open(@Nullable Path file, CsvOptions options);
    }
}
