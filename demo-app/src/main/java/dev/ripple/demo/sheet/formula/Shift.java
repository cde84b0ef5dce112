package dev.ripple.demo.sheet.formula;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Rows or columns that are inserted before index {@code at}, or deleted from there on.
 *
 * @param count is negative for a deletion
 */
public record Shift(Axis axis, int at, int count) {
    /** Which way a shift moves cells. */
    public enum Axis {
        ROWS,
        COLUMNS;

        /** Returns how many a sheet has. */
        public int size() {
            return this == ROWS ? Address.ROWS : Address.COLUMNS;
        }

        /** Returns an address's row or column. */
        public int of(Address address) {
            return this == ROWS ? address.row() : address.column();
        }

        /** Returns an address with another row or column. */
        public Address with(Address address, int index) {
            return this == ROWS ? new Address(index, address.column()) : new Address(address.row(), index);
        }
    }

    /** Checks that the rows or columns are on the sheet. */
    public Shift {
        if (at < 0 || count == 0 || at + Math.abs((long) count) > axis.size()) {
            throw new IllegalArgumentException(
                    "These " + axis.name().toLowerCase(Locale.ROOT) + " are not on the sheet.");
        }
    }

    /** Returns the insertion of as many rows or columns as {@code range} has, before it. */
    public static Shift insert(Axis axis, Range range) {
        return new Shift(axis, axis.of(range.first()), axis.of(range.last()) - axis.of(range.first()) + 1);
    }

    /** Returns the deletion of the rows or columns of {@code range}. */
    public static Shift delete(Axis axis, Range range) {
        return new Shift(axis, axis.of(range.first()), -insert(axis, range).count);
    }

    /** Returns the rows or columns that are new, or that go. */
    public Range range() {
        return new Range(axis.with(Address.A1, at), axis.with(Range.ALL.last(), at + Math.abs(count) - 1));
    }

    /** Returns where a row or a column goes, or -1 if it is deleted or pushed off the sheet. */
    public int apply(int index) {
        if (index < at) {
            return index;
        }
        return index + count < at || index + count >= axis.size() ? -1 : index + count;
    }

    /** Returns where a cell goes, or null if it is deleted or pushed off the sheet. */
    public @Nullable Address apply(Address address) {
        int index = apply(axis.of(address));
        return index < 0 ? null : axis.with(address, index);
    }

    /** Returns a range moved, grown or shrunk, or null if nothing is left of it. Whole rows and columns stay whole. */
    public @Nullable Range apply(Range range) {
        int from = axis.of(range.first());
        int to = axis.of(range.last());
        if (to < at || to - from + 1 == axis.size()) {
            return range;
        }
        int first = from < at ? from : Math.max(at, from + count);
        int last = Math.min(axis.size() - 1, Math.max(at - 1, to + count));
        return first > last ? null : new Range(axis.with(range.first(), first), axis.with(range.last(), last));
    }
}
