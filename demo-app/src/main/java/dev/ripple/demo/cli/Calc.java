package dev.ripple.demo.cli;

import dev.ripple.demo.sheet.files.CsvExport;
import dev.ripple.demo.sheet.files.Document;
import dev.ripple.demo.sheet.files.FileException;
import dev.ripple.demo.sheet.files.Progress;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Recalculates a file with no display. */
@Command(name = "calc", description = "Recalculates FILE with no display, and prints its values as CSV or saves it.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class Calc implements Callable<Integer> {
    private static final String UNWRITTEN = "The values could not all be written.";

    @Parameters(paramLabel = "FILE", description = "An xlsx, CSV or TSV file. Fields that start with = are formulas.")
    private Path file;

    @Option(
            names = "--set",
            paramLabel = "A1=TEXT",
            description = "Types TEXT into a cell first: A1=5, Data!A1==B1*2, or A1= to clear it.")
    private List<Assignment> assignments = new ArrayList<>();

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description = "The sheet to use. Default: the first. A CSV file has one, named like the file.")
    private @Nullable String sheetName;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Saves as xlsx, CSV or TSV, formulas kept, and prints no values.")
    private @Nullable Path out;

    @Mixin
    private final ReadingOptions reading = new ReadingOptions();

    private final PrintWriter printer;
    private final PrintWriter messages;

    Calc(PrintWriter printer, PrintWriter messages) {
        this.printer = printer;
        this.messages = messages;
    }

    /** Runs with no option. */
    int print(Path only) {
        file = only;
        return call();
    }

    @Override
    public Integer call() {
        try {
            return calculate();
        } catch (FileException problem) {
            tell(String.valueOf(problem.getMessage()));
            if (!problem.remedies().isEmpty()) {
                tell(problem.remedies().stream()
                        .map(FileException.Remedy::flag)
                        .collect(Collectors.joining(" or ", "Try ", ".")));
            }
            return ExitCode.SOFTWARE;
        } catch (IOException unwritten) {
            return refuse(UNWRITTEN);
        }
    }

    private int calculate() throws IOException {
        Document document = Document.open(file, reading.get(), Progress.NONE);
        document.notes().forEach(this::tell);
        Workbook workbook = document.workbook();
        Sheet sheet;
        try {
            sheet = find(workbook, sheetName, document.firstSheet());
            assignments.forEach(assignment -> enter(find(workbook, assignment.sheet(), sheet), assignment));
        } catch (IllegalArgumentException refusal) {
            return refuse(String.valueOf(refusal.getMessage()));
        }
        var problems = new Problems();
        if (out != null) {
            document.losses(sheet, out).forEach(this::tell);
            document.save(workbook, sheet, out, Progress.NONE);
            inspect(workbook, problems);
        } else {
            CsvExport.values(workbook, sheet, printer, problems.on(""));
            if (printer.checkError()) {
                return refuse(UNWRITTEN);
            }
        }
        problems.lines().forEach(this::tell);
        return problems.anyMalformed()
                ? refuse("Correct what cannot be read, or put an apostrophe before it if it is text.")
                : ExitCode.OK;
    }

    private Sheet find(Workbook workbook, @Nullable String name, Sheet otherwise) {
        return name == null
                ? otherwise
                : workbook.sheet(name)
                        .orElseThrow(() -> new IllegalArgumentException(file + " has no sheet '" + name + "'. It has: "
                                + workbook.sheets().stream().map(Sheet::name).collect(Collectors.joining(", ")) + "."));
    }

    private static void enter(Sheet sheet, Assignment assignment) {
        try {
            sheet.enter(assignment.address(), assignment.input());
        } catch (FormulaException malformed) {
            throw new IllegalArgumentException(
                    "The formula for " + assignment.address() + " is refused. " + malformed.getMessage(), malformed);
        }
    }

    private static void inspect(Workbook workbook, Problems problems) {
        for (Sheet sheet : workbook.sheets()) {
            CsvExport.Witness witness = problems.on(
                    workbook.sheets().size() > 1 ? Sheets.of(sheet.name()).prefix() : "");
            sheet.data().contents().forEach(Range.ALL, (row, column, content) -> {
                var address = new Address(row, column);
                witness.see(address, content, sheet.value(address));
            });
        }
    }

    private int refuse(String message) {
        tell(message);
        return ExitCode.SOFTWARE;
    }

    private void tell(String message) {
        messages.println(message);
    }
}
