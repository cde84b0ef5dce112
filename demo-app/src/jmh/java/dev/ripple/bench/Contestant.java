package dev.ripple.bench;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Effect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.FormulaEvaluator;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Ripple or POI in a process of its own, doing what hyperformula.mjs does. The arguments are LIBRARY FILE [edit]. */
public final class Contestant {
    private static final int EDITS = 9;

    private Contestant() {}

    /** A loaded sheet. After {@code edit} has set A1, every formula has its new result. */
    private record Loaded(IntConsumer edit, Supplier<double[][]> values) {}

    /** Prints the values, or the median time of an edit and the total of all values after the last. */
    public static void main(String[] args) throws IOException {
        List<List<String>> rows = Files.readAllLines(Path.of(args[1])).stream()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        Loaded sheet = args[0].equals("ripple") ? ripple(rows) : poi(rows);
        if (args.length == 2) {
            System.out.println(Stream.of(sheet.values.get())
                    .map(row -> Arrays.stream(row)
                            .mapToObj(value -> Long.toString((long) value))
                            .collect(Collectors.joining(",")))
                    .collect(Collectors.joining("\n")));
            return;
        }
        var nanos = new long[EDITS];
        for (int edit = 1; edit <= EDITS; edit++) {
            long start = System.nanoTime();
            sheet.edit.accept(-edit);
            nanos[edit - 1] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        System.out.println(nanos[EDITS / 2] + " "
                + Stream.of(sheet.values.get()).flatMapToDouble(Arrays::stream).sum());
    }

    /** Ripple is lazy, so an effect observes each formula to make an edit recompute all that the others do. */
    private static Loaded ripple(List<List<String>> rows) {
        Sheet sheet = Workbook.of(WorkbookData.withSheet("Bench")).sheets().get(0);
        sheet.paste(Address.A1, rows);
        var values = new double[rows.size()][rows.get(0).size()];
        sheet.data().contents().forEach(Range.ALL, (row, column, content) -> {
            var address = new Address(row, column);
            Runnable read = () -> values[row][column] = ((Value.Numeric) sheet.value(address)).number();
            if (content instanceof Content.Constant) {
                read.run();
            } else {
                Effect.of(read);
            }
        });
        return new Loaded(
                number -> {
                    sheet.enter(Address.A1, Integer.toString(number));
                    values[0][0] = number;
                },
                () -> values);
    }

    private static Loaded poi(List<List<String>> rows) {
        var book = new XSSFWorkbook();
        book.setCellFormulaValidation(false);
        var sheet = book.createSheet();
        var cells = new Cell[rows.size()][rows.get(0).size()];
        var formulas = new ArrayList<Cell>();
        for (int row = 0; row < cells.length; row++) {
            var line = sheet.createRow(row);
            for (int column = 0; column < cells[row].length; column++) {
                String input = rows.get(row).get(column);
                Cell cell = line.createCell(column);
                cells[row][column] = cell;
                if (input.startsWith("=")) {
                    cell.setCellFormula(input.substring(1));
                    formulas.add(cell);
                } else {
                    cell.setCellValue(Double.parseDouble(input));
                }
            }
        }
        FormulaEvaluator evaluator = book.getCreationHelper().createFormulaEvaluator();
        return new Loaded(
                number -> {
                    cells[0][0].setCellValue(number);
                    evaluator.notifyUpdateCell(cells[0][0]);
                    formulas.forEach(evaluator::evaluate);
                },
                () -> Stream.of(cells)
                        .map(row -> Stream.of(row)
                                .mapToDouble(cell -> evaluator.evaluate(cell).getNumberValue())
                                .toArray())
                        .toArray(double[][]::new));
    }
}
