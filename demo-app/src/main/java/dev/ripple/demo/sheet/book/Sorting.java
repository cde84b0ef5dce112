package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.Value;
import java.text.CollationKey;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sorts the rows of a range by one of its columns. */
public final class Sorting {
    private Sorting() {}

    /**
     * Returns the book with the rows in Excel's order: numbers, texts, truth values, errors, and empty cells last either
     * way. Equal rows keep their order, and hidden rows their places. A formula moves as a copy would.
     *
     * @param keys gives the value to sort by for a row
     * @throws IllegalArgumentException if the range has merged cells, or a formula that fills several
     */
    public static WorkbookData apply(WorkbookData book, SheetRange place, IntFunction<Value> keys, boolean descending) {
        SheetData sheet = book.sheet(place.sheetId());
        Range range = place.range();
        if (sheet.layout().merges().stream()
                .anyMatch(merge -> merge.overlap(range).isPresent())) {
            throw new IllegalArgumentException(
                    range + " has merged cells, so it cannot be sorted. Select rows that have none.");
        }
        List<Integer> newRows = newRows(sheet, range, keys, descending);
        int top = range.first().row();
        if (IntStream.range(0, newRows.size()).allMatch(at -> newRows.get(at) == top + at)) {
            return book;
        }
        SheetData emptied = Entering.erase(sheet, range);
        GridBuilder<Content> contents = emptied.contents().draft();
        GridBuilder<Style> styles = emptied.styles().draft();
        var rewriter = new Rewriter();
        sheet.contents().forEach(range, (row, column, content) -> {
            int to = newRows.get(row - top);
            Range array = content.cells(new Address(row, column));
            Entering.requireWhole(array, array.height() == 1 || to == row);
            contents.set(to, column, to == row ? content : rewriter.copy(content, new Address(to, column)));
        });
        sheet.styles().forEach(range, (row, column, style) -> styles.set(newRows.get(row - top), column, style));
        return book.with(sheet.with(
                        sheet.contents().changedTo(contents.finish()),
                        sheet.styles().changedTo(styles.finish())))
                .after(new Relocation.Sort(Relocation.Cells.of(sheet, range), newRows));
    }

    private static List<Integer> newRows(SheetData sheet, Range range, IntFunction<Value> keys, boolean descending) {
        int top = range.first().row();
        Integer[] newRows =
                IntStream.rangeClosed(top, range.last().row()).boxed().toArray(Integer[]::new);
        List<Integer> shown = Stream.of(newRows)
                .filter(row -> !sheet.layout().hiddenRows().all().contains(row))
                .toList();
        Collator collator = Collator.getInstance(Locale.ROOT);
        collator.setStrength(Collator.SECONDARY);
        List<Key> sorted = shown.stream()
                .map(row -> Key.of(row, keys.apply(row), collator))
                .sorted(Comparator.comparing(Key::isEmpty).thenComparing(descending ? Key.ORDER.reversed() : Key.ORDER))
                .toList();
        for (int at = 0; at < shown.size(); at++) {
            newRows[sorted.get(at).row - top] = shown.get(at);
        }
        return List.of(newRows);
    }

    private record Key(int row, int kind, double number, CollationKey text) {
        static final int EMPTY = 4;
        static final Comparator<Key> ORDER = Comparator.comparingInt(Key::kind)
                .thenComparingDouble(Key::number)
                .thenComparing(Key::text);

        static Key of(int row, Value value, Collator collator) {
            if (value instanceof Value.Text) {
                // The collator passes over spaces, but not over this mark, which it puts before digits and letters.
                return new Key(row, 1, 0, collator.getCollationKey(value.text().replace(' ', '_')));
            }
            int kind = value instanceof Value.Numeric
                    ? 0
                    : value instanceof Value.Logical ? 2 : value instanceof Value.Fault ? 3 : EMPTY;
            return new Key(
                    row,
                    kind,
                    value.toNumber() instanceof Value.Numeric number ? number.number() : 0,
                    collator.getCollationKey(""));
        }

        boolean isEmpty() {
            return kind == EMPTY;
        }
    }
}
