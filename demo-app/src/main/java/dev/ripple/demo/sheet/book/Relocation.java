package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import java.util.List;

/**
 * Cells that have changed places since the file was opened, other than by an insertion or a deletion. A save uses it to
 * take along what the file has on those cells, such as comments.
 */
public sealed interface Relocation {
    /**
     * Some cells at one moment.
     *
     * @param shifts are the insertions and deletions that their sheet had had by then
     */
    record Cells(SheetRange place, List<Shift> shifts) {
        static Cells of(SheetData sheet, Range range) {
            return new Cells(new SheetRange(sheet.id(), range), sheet.shifts());
        }
    }

    /** Cells that were cut, and those that they were pasted over. */
    record Move(Cells source, Cells target) implements Relocation {}

    /**
     * Cells whose rows were sorted.
     *
     * @param newRows has, for each row from the top, the row that it went to
     */
    record Sort(Cells cells, List<Integer> newRows) implements Relocation {}
}
