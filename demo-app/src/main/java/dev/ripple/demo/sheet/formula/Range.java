package dev.ripple.demo.sheet.formula;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A rectangle of cells, from its top left to its bottom right. */
public record Range(Address first, Address last) {
    /** Every cell of a sheet. */
    public static final Range ALL = new Range(new Address(0, 0), new Address(Address.ROWS - 1, Address.COLUMNS - 1));

    /** Takes any two opposite corners. */
    public Range {
        if (first.row() > last.row() || first.column() > last.column()) {
            var topLeft = new Address(Math.min(first.row(), last.row()), Math.min(first.column(), last.column()));
            last = new Address(Math.max(first.row(), last.row()), Math.max(first.column(), last.column()));
            first = topLeft;
        }
    }

    /** Returns the range of one cell. */
    public static Range of(Address cell) {
        return new Range(cell, cell);
    }

    /** Returns the range between these rows and columns, all included. */
    public static Range of(int top, int left, int bottom, int right) {
        return new Range(new Address(top, left), new Address(bottom, right));
    }

    /**
     * Returns the range that is written as {@code B7}, {@code A1:C9}, {@code A:C} or {@code 1:9}.
     *
     * @throws IllegalArgumentException if the text names no range
     */
    public static Range of(String text) {
        int colon = text.indexOf(':');
        return colon < 0
                ? of(Address.of(text))
                : parse(text.substring(0, colon), text.substring(colon + 1))
                        .orElseThrow(() -> new IllegalArgumentException(
                                "'" + text + "' is not a range such as A1:B9, A:B or 1:9."));
    }

    /** Returns the range between two cells, two columns or two rows, if that is what the texts name. */
    static Optional<Range> parse(String from, String to) {
        if (Address.parseColumn(from) >= 0 && Address.parseColumn(to) >= 0) {
            return parse(from + 1, to + Address.ROWS);
        }
        if (Address.parseRow(from) >= 0 && Address.parseRow(to) >= 0) {
            return parse("A" + from, "XFD" + to);
        }
        return Address.parse(from).flatMap(first -> Address.parse(to).map(last -> new Range(first, last)));
    }

    /** Tells whether this range is one cell. */
    public boolean isCell() {
        return first.equals(last);
    }

    /** Returns the number of rows. */
    public int height() {
        return last.row() - first.row() + 1;
    }

    /** Returns the number of columns. */
    public int width() {
        return last.column() - first.column() + 1;
    }

    /** Returns the number of cells. */
    public long size() {
        return (long) height() * width();
    }

    /** Tells whether a cell is in this range. */
    public boolean contains(Address cell) {
        return cell.row() >= first.row()
                && cell.row() <= last.row()
                && cell.column() >= first.column()
                && cell.column() <= last.column();
    }

    /** Tells whether all of another range is in this one. */
    public boolean contains(Range other) {
        return contains(other.first) && contains(other.last);
    }

    /** Returns the smallest range that holds this one and another. */
    public Range span(Range other) {
        return new Range(new Range(first, other.first).first, new Range(last, other.last).last);
    }

    /** Returns the cells that this range shares with another, if there are any. */
    public Optional<Range> overlap(Range other) {
        Address from = new Range(first, other.first).last;
        Address to = new Range(last, other.last).first;
        return from.row() <= to.row() && from.column() <= to.column()
                ? Optional.of(new Range(from, to))
                : Optional.empty();
    }

    // Written out for speed, as in Address.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Range range && first.equals(range.first) && last.equals(range.last);
    }

    @Override
    public int hashCode() {
        return first.hashCode() * 0x9E3779B1 + last.hashCode();
    }

    @Override
    public String toString() {
        if (height() == Address.ROWS) {
            return Address.columnName(first.column()) + ":" + Address.columnName(last.column());
        }
        if (width() == Address.COLUMNS) {
            return (first.row() + 1) + ":" + (last.row() + 1);
        }
        return isCell() ? first.toString() : first + ":" + last;
    }
}
