package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.GridBuilder;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The signals of one sheet's values in one {@link SpillPasses pass}. A cell has one once it has a formula or a reader. */
final class SheetValues {
    final SheetSignals sheet;
    final WorkbookSignals shared;
    final int pass;
    final Ranges ranges = new Ranges(this);
    final Spills spills = new Spills(this);

    private final GridBuilder<Cell> made = Grid.<Cell>empty().draft();

    SheetValues(SheetSignals sheet, WorkbookSignals shared, int pass) {
        this.sheet = sheet;
        this.shared = shared;
        this.pass = pass;
    }

    @Nullable Cell find(int row, int column) {
        return made.get(row, column);
    }

    Cell at(int row, int column) {
        Cell cell = made.get(row, column);
        if (cell == null) {
            cell = new Cell(this, row, column);
            made.set(row, column, cell);
        }
        return cell;
    }

    void forEachMade(Grid.Visitor<Cell> visitor) {
        made.finish().forEach(Range.ALL, visitor);
    }

    /** Only the signal of the range's own values, in the first pass, is named just as the range is. */
    String nameOf(Range range, String role) {
        String note = pass == 0 ? role : (role + " in pass " + pass).strip();
        return note.isEmpty() ? sheet.nameOf(range) : sheet.nameOf(range) + " (" + note + ")";
    }

    /** Returns a signal of something that is worked out for a range. */
    <T> Signal<T> helper(Range range, String role, Supplier<T> body, BiPredicate<T, T> same) {
        return Extensions.namedBy(Signal.computed(body, same), () -> nameOf(range, role));
    }
}
