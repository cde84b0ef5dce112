package dev.ripple.demo.sheet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.SheetBuilder;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.SheetOperations;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.WorkbookBuilder;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomEditsTest {
    private static final List<Integer> ROWS = List.of(0, 1, 2, 7, 8, 17, 31, 32, 33, 70, 1030);
    private static final Range USED = Range.of("A1:H1100");

    @Property(seed = "20240611", tries = 120)
    void randomEditsAgreeWithRecalculatingFromScratch(@ForAll long seed) {
        var random = new Random(seed);
        Cells live = twoSheets();
        var observed = new HashMap<Address, String>();
        for (int count = 0; count < 3; count++) {
            Address address = address(random);
            Effect.of(() -> observed.put(address, live.sheet().value(address).text()));
        }
        for (int step = 0; step < 50; step++) {
            Signals.batch(() -> {
                for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                    edit(live.workbook(), random);
                }
            });
            Workbook scratch = retyped(live.workbook().book());
            observed.forEach((address, text) ->
                    assertThat(text).isEqualTo(scratch.sheet(0).value(address).text()));
            // Reading only some cells leaves others outdated over several edits.
            assertAgree(live.workbook(), scratch, address -> random.nextInt(3) == 0);
        }
    }

    @Property(seed = "20240612", tries = 60)
    void insertingRowsAndColumnsChangesNoResultAndDeletingThemAgainNoFormula(@ForAll long seed) {
        var random = new Random(seed);
        Cells cells = twoSheets();
        for (int count = 0; count < 30; count++) {
            cells.workbook().sheet(random.nextInt(2)).enter(address(random), input(random));
        }
        Workbook before = retyped(cells.workbook().book());
        var shift = new Shift(axis(random), random.nextInt(4), 1 + random.nextInt(3));
        cells.sheet().shift(shift);
        for (int id = 0; id < 2; id++) {
            Sheet old = before.sheet(id);
            Sheet now = cells.workbook().sheet(id);
            // Errors are left out: which of two comes first in a range depends on where they are.
            forEachFilled(
                    old,
                    address -> assertThat(kindOrValue(now.value(now.id() == 0 ? shift.apply(address) : address)))
                            .isEqualTo(kindOrValue(old.value(address))));
        }
        cells.sheet().shift(new Shift(shift.axis(), shift.at(), -shift.count()));
        for (Sheet old : before.sheets()) {
            forEachFilled(
                    old,
                    address -> assertThat(cells.workbook().sheet(old.id()).input(address))
                            .isEqualTo(old.input(address)));
        }
    }

    private static Cells twoSheets() {
        return Cells.of(SheetOperations.add(WorkbookData.withSheet("Test"), "Other"));
    }

    private static String kindOrValue(Value value) {
        return value instanceof Value.Fault ? "error" : value.text();
    }

    private static void assertAgree(Workbook live, Workbook scratch, Predicate<Address> asked) {
        for (Sheet sheet : scratch.sheets()) {
            forEachFilled(sheet, address -> {
                if (asked.test(address)) {
                    assertThat(live.sheet(sheet.id()).value(address).text())
                            .as(sheet.input(address))
                            .isEqualTo(sheet.value(address).text());
                }
            });
        }
    }

    /** Goes through the cells' texts, so that no parsed formula is carried over. */
    private static Workbook retyped(WorkbookData book) {
        var builder = new WorkbookBuilder();
        for (SheetData sheetData : book.sheets()) {
            SheetBuilder copy = builder.addSheet(sheetData.id(), sheetData.name());
            sheetData.contents().forEach(Range.ALL, (row, column, content) -> {
                var address = new Address(row, column);
                copy.put(address, Content.typed(content.input(address), address));
            });
        }
        book.names()
                .all()
                .forEach(name -> builder.define(
                        name.name(), name.scope(), name.definition().input(Address.A1)));
        return Workbook.of(builder.build(false, book.nextId()));
    }

    private static void forEachFilled(Sheet sheet, Consumer<Address> action) {
        sheet.data().contents().forEach(USED, (row, column, content) -> action.accept(new Address(row, column)));
    }

    private static void edit(Workbook workbook, Random random) {
        Sheet sheet = workbook.sheet(random.nextInt(4) / 3);
        Sheet other = workbook.sheet(random.nextInt(2));
        Address corner = address(random);
        var small = new Range(corner, corner.moved(random.nextInt(3), random.nextInt(2)));
        switch (random.nextInt(20)) {
            case 0 -> sheet.shift(new Shift(axis(random), random.nextInt(4), random.nextBoolean() ? 1 : -1));
            case 1 -> sheet.paste(Range.of(address(random)), other.data(), small);
            case 2 -> sheet.move(new SheetRange(other.id(), small), address(random));
            case 3 -> sheet.fill(small, new Range(corner, small.last().moved(random.nextInt(20), 0)));
            case 4 -> sheet.clear(small);
            case 5, 6 -> workbook.undo();
            case 7 -> workbook.redo();
            case 8 ->
                workbook.define("rate", "=Test!$A$" + (1 + random.nextInt(3)) + (random.nextBoolean() ? "*2" : ""));
            default -> sheet.enter(corner, input(random));
        }
    }

    private static String input(Random random) {
        return switch (random.nextInt(8)) {
            case 0 -> pick(random, List.of("pear", "'4", "TRUE", "#N/A", ""));
            case 1, 2, 3, 4 -> Integer.toString(random.nextInt(4));
            default -> "=" + expression(random, random.nextInt(7));
        };
    }

    private static String expression(Random random, int depth) {
        if (depth == 0) {
            return pick(random, List.of(sheet(random) + cell(random), cell(random), "rate", "1", "2"));
        }
        String inner = expression(random, depth - 1);
        return switch (random.nextInt(12)) {
            case 0, 1 -> "SUM(" + sheet(random) + cell(random) + ":" + cell(random) + "," + inner + ")";
            case 2 -> "SUM(" + sheet(random) + pick(random, List.of("A:A", "32:33", "C:D")) + ")";
            case 3 -> "-(" + inner + ")";
            case 4, 5 -> "IF(" + expression(random, 0) + "," + inner + "," + expression(random, 0) + ")";
            default -> expression(random, 0) + pick(random, List.of("+", "-", "*", "<")) + "(" + inner + ")";
        };
    }

    private static String sheet(Random random) {
        return pick(random, List.of("", "Other!", "Test!"));
    }

    private static String cell(Random random) {
        Address address = address(random);
        List<String> marks = List.of("", "$");
        return pick(random, marks) + Address.columnName(address.column()) + pick(random, marks) + (address.row() + 1);
    }

    private static Address address(Random random) {
        return new Address(pick(random, ROWS), random.nextInt(4));
    }

    private static Shift.Axis axis(Random random) {
        return pick(random, List.of(Shift.Axis.values()));
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
