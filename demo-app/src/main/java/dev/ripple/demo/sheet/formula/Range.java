package dev.ripple.demo.sheet.formula;

import java.util.Optional;

/** A rectangle of cells, from its top left to its bottom right. */
public record Range(Address first, Address last) {
    /** Every cell of a sheet. */
    public static final Range ALL = new Range(new Address(0, 0), new Address(Address.ROWS - 1, Address.COLUMNS - 1));

    /** Takes any two opposite corners. */
    public Range {
        var topLeft = new Address(Math.min(first.row(), last.row()), Math.min(first.column(), last.column()));
        last = new Address(Math.max(first.row(), last.row()), Math.max(first.column(), last.column()));
        first = topLeft;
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

    @Override
    public String toString() {
        return isCell() ? first.toString() : first + ":" + last;
    }
}
