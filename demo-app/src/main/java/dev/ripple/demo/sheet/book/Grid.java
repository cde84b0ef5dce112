package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable, sparse grid of a sheet's size. Each column is a tree of four levels, so an edited copy shares all but a
 * few small arrays with its original, and comparing the two costs only as much as they differ.
 */
public final class Grid<T> {
    static final int BITS = 5;
    static final int FAN = 1 << BITS;
    static final int ROOT_SHIFT = 3 * BITS;

    private static final Grid<?> EMPTY = new Grid<>(new Object[0][]);

    /** The root of each column. No node is empty, and the last column is not null. */
    private final @Nullable Object[] @Nullable [] columns;

    Grid(@Nullable Object[] @Nullable [] columns) {
        this.columns = columns;
    }

    /** Returns the grid with nothing in it. */
    @SuppressWarnings("unchecked") // It has no elements.
    public static <T> Grid<T> empty() {
        return (Grid<T>) EMPTY;
    }

    /** Returns what is at a place, or null. */
    public @Nullable T get(int row, int column) {
        return find(columns, row, column);
    }

    /** Returns what is at a place, or null. */
    public @Nullable T get(Address address) {
        return get(address.row(), address.column());
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The lowest level holds the elements.
    static <T> @Nullable T find(@Nullable Object[] @Nullable [] columns, int row, int column) {
        Object node = column < columns.length ? columns[column] : null;
        for (int shift = ROOT_SHIFT; shift >= 0 && node != null; shift -= BITS) {
            node = ((Object[]) node)[(row >> shift) & (FAN - 1)];
        }
        return (T) node;
    }

    /** Returns the nearest filled row of a column from {@code row} on, going down for 1 and up for -1, or else -1. */
    public int nearest(int row, int column, int direction) {
        return column < columns.length ? nearest(columns[column], ROOT_SHIFT, 0, row, direction) : -1;
    }

    private static int nearest(@Nullable Object node, int shift, int base, int row, int direction) {
        if (node == null || shift < 0) {
            return node == null ? -1 : base;
        }
        int start = Math.max(0, Math.min(FAN - 1, (row - base) >> shift));
        for (int slot = start; slot >= 0 && slot < FAN; slot += direction) {
            int found = nearest(((Object[]) node)[slot], shift - BITS, base + (slot << shift), row, direction);
            if (found >= 0) {
                return found;
            }
        }
        return -1;
    }

    /** Tells whether a range has nothing in it. */
    public boolean isEmpty(Range range) {
        int end = Math.min(columns.length, range.last().column() + 1);
        for (int column = range.first().column(); column < end; column++) {
            int row = nearest(range.first().row(), column, 1);
            if (row >= 0 && row <= range.last().row()) {
                return false;
            }
        }
        return true;
    }

    /** Returns the last row and the last column that have something in them, or A1. */
    public Address extent() {
        int row = 0;
        for (int column = 0; column < columns.length; column++) {
            row = Math.max(row, nearest(Address.ROWS - 1, column, -1));
        }
        return new Address(row, Math.max(0, columns.length - 1));
    }

    /** Visits what is in a range, row by row. */
    public void forEach(Range range, Visitor<? super T> visitor) {
        int left = range.first().column();
        int count = Math.min(columns.length, range.last().column() + 1) - left;
        if (count > 0) {
            Object[] roots = Arrays.copyOfRange(columns, left, left + count, Object[].class);
            visit(roots, IntStream.range(left, left + count).toArray(), count, ROOT_SHIFT, 0, range, visitor);
        }
    }

    /** Takes the nodes of all columns that cover the same rows. */
    @SuppressWarnings("unchecked") // The lowest level holds the elements.
    private void visit(
            @Nullable Object[] nodes,
            int[] owners,
            int count,
            int shift,
            int base,
            Range range,
            Visitor<? super T> visitor) {
        var children = new Object[shift == 0 ? 0 : count];
        var childOwners = new int[children.length];
        int last = Math.min(FAN - 1, (range.last().row() - base) >> shift);
        for (int slot = Math.max(0, (range.first().row() - base) >> shift); slot <= last; slot++) {
            int found = 0;
            for (int index = 0; index < count; index++) {
                Object child = child(nodes[index], slot);
                if (child != null && shift == 0) {
                    visitor.visit(base + slot, owners[index], (T) child);
                } else if (child != null) {
                    children[found] = child;
                    childOwners[found++] = owners[index];
                }
            }
            if (found > 0) {
                visit(children, childOwners, found, shift - BITS, base + (slot << shift), range, visitor);
            }
        }
    }

    /** Visits, column by column, each place where {@code next} has another object than this grid. */
    public void forEachChange(Grid<T> next, Change<T> change) {
        for (int column = 0; column < Math.max(columns.length, next.columns.length); column++) {
            compare(
                    column < columns.length ? columns[column] : null,
                    column < next.columns.length ? next.columns[column] : null,
                    ROOT_SHIFT,
                    0,
                    column,
                    change);
        }
    }

    @SuppressWarnings("unchecked") // The lowest level holds the elements.
    private void compare(
            @Nullable Object old, @Nullable Object next, int shift, int row, int column, Change<T> change) {
        if (old != next && shift < 0) {
            change.at(row, column, (T) old, (T) next);
        } else if (old != next) {
            for (int slot = 0; slot < FAN; slot++) {
                compare(child(old, slot), child(next, slot), shift - BITS, row + (slot << shift), column, change);
            }
        }
    }

    private static @Nullable Object child(@Nullable Object node, int slot) {
        return node == null ? null : ((Object[]) node)[slot];
    }

    /** Returns a grid with the elements of {@code next}, which shares with this one all that is the same in both. */
    Grid<T> changedTo(Grid<T> next) {
        GridBuilder<T> draft = draft();
        forEachChange(next, (row, column, old, element) -> draft.set(row, column, element));
        return draft.finish();
    }

    /** Returns a changeable copy, in time that grows only with the number of columns. */
    public GridBuilder<T> draft() {
        return new GridBuilder<>(this, columns.clone());
    }

    /** Is told of what is at a place. */
    @FunctionalInterface
    public interface Visitor<T> {
        /** Takes a place and what is there. */
        void visit(int row, int column, T element);
    }

    /** Is told of a place where two grids differ. */
    @FunctionalInterface
    public interface Change<T> {
        /** Takes a place, what was there and what is there next. */
        void at(int row, int column, @Nullable T old, @Nullable T next);
    }
}
