package dev.ripple.demo.sheet.book;

import static dev.ripple.demo.sheet.book.Grid.BITS;
import static dev.ripple.demo.sheet.book.Grid.FAN;
import static dev.ripple.demo.sheet.book.Grid.ROOT_SHIFT;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A grid that is being changed. It copies a node when it first writes to it, and signs the copy in a spare slot. */
public final class GridBuilder<T> {
    private @Nullable Object[] @Nullable [] columns;
    private Object signature = new Object();
    /** Is null while there are changes that it lacks. */
    private @Nullable Grid<T> finished;

    GridBuilder(Grid<T> original, @Nullable Object[] @Nullable [] columns) {
        finished = original;
        this.columns = columns;
    }

    /** Returns what is at a place, or null. */
    public @Nullable T get(int row, int column) {
        return Grid.find(columns, row, column);
    }

    /** Puts something at a place, or with null clears it. */
    public void set(int row, int column, @Nullable T element) {
        if (Objects.equals(get(row, column), element)) {
            return;
        }
        if (column >= columns.length) {
            columns = Arrays.copyOf(columns, Math.max(column + 1, Math.min(Address.COLUMNS, columns.length * 2)));
        }
        columns[column] = with(columns[column], ROOT_SHIFT, row, element);
        finished = null;
    }

    /** Clears a range. */
    public void clear(Range range) {
        finish().forEach(range, (row, column, old) -> set(row, column, null));
    }

    private @Nullable Object @Nullable [] with(
            @Nullable Object @Nullable [] old, int shift, int row, @Nullable T element) {
        @Nullable Object[] node = old == null ? new Object[FAN + 1] : old[FAN] == signature ? old : old.clone();
        node[FAN] = signature;
        int slot = (row >> shift) & (FAN - 1);
        node[slot] = shift == 0 ? element : with((Object[]) node[slot], shift - BITS, row, element);
        return node[slot] == null && isEmpty(node) ? null : node;
    }

    private static boolean isEmpty(@Nullable Object[] node) {
        for (int slot = FAN - 1; slot >= 0; slot--) {
            if (node[slot] != null) {
                return false;
            }
        }
        return true;
    }

    /** Returns the grid as it is now, which is the original if nothing has changed. */
    public Grid<T> finish() {
        if (finished == null) {
            int width = columns.length;
            while (width > 0 && columns[width - 1] == null) {
                width--;
            }
            signature = new Object();
            finished = new Grid<>(Arrays.copyOf(columns, width));
        }
        return finished;
    }
}
