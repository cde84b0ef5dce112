package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.formula.Shift.Axis;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says where the cells of a sheet are after some insertions and deletions. */
public record PositionMap(List<Shift> shifts) {
    /** Leaves every cell where it is. */
    public static final PositionMap STILL = new PositionMap(List.of());

    /** Tells whether anything is inserted or deleted. */
    public boolean moves() {
        return !shifts.isEmpty();
    }

    /** Returns where a row or a column is now, or -1. */
    public int index(Axis axis, int original) {
        int index = original;
        for (Shift shift : shifts) {
            if (index >= 0 && shift.axis() == axis) {
                index = shift.apply(index);
            }
        }
        return index;
    }

    /** Returns where a row or a column is now, or else the one that has taken its place. */
    public int edge(Axis axis, int original) {
        int index = original;
        for (Shift shift : shifts) {
            if (shift.axis() == axis && index >= shift.at()) {
                index = Math.min(axis.size() - 1, Math.max(shift.at(), index + shift.count()));
            }
        }
        return index;
    }

    /** Returns where a cell is now, or null. */
    public @Nullable Address cell(Address original) {
        int row = index(Axis.ROWS, original.row());
        int column = index(Axis.COLUMNS, original.column());
        return row < 0 || column < 0 ? null : new Address(row, column);
    }

    /** Returns a range moved, grown or shrunk, or null if nothing is left of it. */
    public @Nullable Range range(Range original) {
        Range range = original;
        for (Shift shift : shifts) {
            range = range == null ? null : shift.apply(range);
        }
        return range;
    }

    /** Returns what the rows or columns that are left have, by the indexes that they have now. */
    public <T> Map<Integer, T> byLine(Axis axis, Map<Integer, T> original) {
        var next = new HashMap<Integer, T>();
        original.forEach((line, value) -> next.put(index(axis, line), value));
        next.remove(-1);
        return next;
    }
}
