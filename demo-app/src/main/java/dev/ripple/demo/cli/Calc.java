package dev.ripple.demo.cli;

import dev.ripple.demo.sheet.files.CsvExport;
import dev.ripple.demo.sheet.files.Document;
import dev.ripple.demo.sheet.files.Entry;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Recalculates a file with no display. */
@Command(name = "calc", description = "Recalculates FILE with no display, and prints its values as CSV or saves it.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class Calc implements Callable<Integer> {
    private static final int MOST_PROBLEMS_LISTED = 10;
    private static final Set<ErrorCode> EXPLAINED = Set.of(ErrorCode.CYCLE, ErrorCode.NAME, ErrorCode.SYNTAX);

    @Parameters(paramLabel = "FILE", description = "A CSV or TSV file. Fields that start with = are formulas.")
    private Path file;

    @Option(
            names = "--set",
            paramLabel = "A1=TEXT",
            description = "Types TEXT into a cell first: A1=5, A1==B1*2, or A1= to clear it.")
    private List<Assignment> assignments = new ArrayList<>();

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description = "The sheet to use. A CSV file has one, named like the file.")
    private @Nullable String sheetName;

    @Option(names = "--out", paramLabel = "FILE", description = "Saves the sheet, formulas kept, and prints nothing.")
    private @Nullable Path out;

    @Mixin
    private ReadingOptions reading;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        Document document = Document.open(file, reading.get());
        document.notes().forEach(this::tell);
        Sheet sheet = sheetName == null
                ? document.firstSheet()
                : document.workbook().sheet(sheetName).orElse(null);
        if (sheet == null) {
            return refuse(file + " has no sheet '" + sheetName + "'. It has: "
                    + document.workbook().sheets().stream().map(Sheet::name).collect(Collectors.joining(", ")) + ".");
        }
        for (Assignment assignment : assignments) {
            try {
                sheet.enter(assignment.address(), assignment.input());
            } catch (FormulaException malformed) {
                return refuse("The formula for " + assignment.address() + " is refused. " + malformed.getMessage());
            }
        }
        if (out != null) {
            document.prepareSave(sheet, out).write();
        } else {
            PrintWriter printer = spec.commandLine().getOut();
            CsvExport.values(sheet, printer);
            if (printer.checkError()) {
                return refuse("The values could not all be written.");
            }
        }
        return reportProblems(sheet);
    }

    /** Explains each error whose cause the output does not show, once. Only a malformed formula is a failure. */
    private int reportProblems(Sheet sheet) {
        var firstCells = new LinkedHashMap<Value.Fault, Address>();
        for (Entry entry : Entry.in(sheet, Range.ALL)) {
            if (sheet.value(entry.address()) instanceof Value.Fault fault
                    && EXPLAINED.contains(fault.code())
                    && !fault.reason().isEmpty()) {
                firstCells.putIfAbsent(fault, entry.address());
            }
        }
        firstCells.entrySet().stream()
                .sorted(Comparator.comparing(problem -> problem.getKey().code() != ErrorCode.SYNTAX))
                .limit(MOST_PROBLEMS_LISTED)
                // Not every terminal shows arrows.
                .forEach(problem ->
                        tell(problem.getValue() + ": " + problem.getKey().text() + " "
                                + problem.getKey().reason().replace("→", "->").replace("…", "...")));
        if (firstCells.size() > MOST_PROBLEMS_LISTED) {
            tell("... and " + (firstCells.size() - MOST_PROBLEMS_LISTED) + " more.");
        }
        return firstCells.keySet().stream().anyMatch(fault -> fault.code() == ErrorCode.SYNTAX)
                ? refuse("Correct what cannot be read, or put an apostrophe before it if it is text.")
                : ExitCode.OK;
    }

    private int refuse(String message) {
        tell(message);
        return ExitCode.SOFTWARE;
    }

    private void tell(String message) {
        spec.commandLine().getErr().println(message);
    }
}
