package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Keeps edits of a range away from the cells in it that the user cannot see: filtered rows, and the rest of a merged cell. */
public final class UnseenCells {
    private UnseenCells() {}

    /** Makes an edit, but leaves the rows that a filter hides as they were, and fills no cell that a merged one covers. */
    public static SheetData spare(SheetData sheet, UnaryOperator<SheetData> edit) {
        SheetData edited = edit.apply(sheet);
        Set<Integer> filtered = sheet.layout().hiddenRows().filtered();
        if (filtered.isEmpty() && edited.layout().merges().isEmpty()) {
            return edited;
        }
        GridBuilder<Content> contents = restore(sheet.contents(), edited.contents(), filtered);
        for (Range merge : edited.layout().merges()) {
            edited.contents().forEach(merge, (row, column, content) -> {
                if (!merge.first().equals(new Address(row, column))) {
                    contents.set(row, column, sheet.contents().get(row, column));
                }
            });
        }
        return edited.with(
                contents.finish(),
                restore(sheet.styles(), edited.styles(), filtered).finish());
    }

    private static <T> GridBuilder<T> restore(Grid<T> before, Grid<T> after, Set<Integer> rows) {
        GridBuilder<T> restored = after.draft();
        before.forEachChange(after, (row, column, old, next) -> {
            if (rows.contains(row)) {
                restored.set(row, column, old);
            }
        });
        return restored;
    }

    /** Refuses an edit that cannot pass over rows, if a filter hides any of its range. */
    public static void requireUnfiltered(SheetData sheet, Range range) {
        if (sheet.layout().hiddenRows().filtersAny(range)) {
            throw new IllegalArgumentException(
                    "That would also change rows that this file's filter hides. Select rows with none hidden between them.");
        }
    }
}
