package dev.ripple.demo.sheet.formula;

import org.jspecify.annotations.Nullable;

/**
 * A reference in a formula. What no dollar sign fixes is kept as a distance from the formula's cell, its <i>home</i>,
 * so that all the cells of a filled column have equal references.
 *
 * @param sheets is null for the home's sheet
 */
public record Ref(@Nullable Sheets sheets, Shape shape, Bound top, Bound left, Bound bottom, Bound right) {
    /** How a reference is written. */
    public enum Shape {
        /** {@code A1} */
        CELL,
        /** {@code A1:B2} */
        AREA,
        /** {@code A:B} */
        COLUMNS,
        /** {@code 1:2} */
        ROWS
    }

    /** A row or a column: its index if it is fixed, or else its distance from home. */
    public record Bound(int index, boolean fixed) {
        private static Bound of(int index, boolean fixed, int home) {
            return new Bound(fixed ? index : index - home, fixed);
        }

        /** Returns the row that this is. It wraps around the sheet's edge, as references in defined names do. */
        public int row(int homeRow) {
            return from(homeRow) & (Address.ROWS - 1);
        }

        /** Returns the column that this is, wrapping around as {@link #row} does. */
        public int column(int homeColumn) {
            return from(homeColumn) & (Address.COLUMNS - 1);
        }

        /** Does what {@code equals} does, whose first call on a record costs a short run tens of milliseconds. */
        boolean isSameAs(Bound other) {
            return index == other.index && fixed == other.fixed;
        }

        private int from(int home) {
            return fixed ? index : index + home;
        }
    }

    /** Reads a token that the lexer took for a reference. */
    static Ref parse(@Nullable Sheets sheets, String text, Address home) {
        int colon = text.indexOf(':');
        String from = colon < 0 ? text : text.substring(0, colon);
        String to = text.substring(colon + 1);
        Shape shape = colon < 0 ? Shape.CELL : Shape.AREA;
        if (Address.parseColumn(from) >= 0) {
            shape = Shape.COLUMNS;
            from += "$1";
            to += "$" + Address.ROWS;
        } else if (Address.parseRow(from) >= 0) {
            shape = Shape.ROWS;
            from = "$A" + from;
            to = "$XFD" + to;
        }
        Address first = Address.of(from);
        Bound top = Bound.of(first.row(), from.lastIndexOf('$') > 0, home.row());
        Bound left = Bound.of(first.column(), from.startsWith("$"), home.column());
        if (shape == Shape.CELL) {
            return new Ref(sheets, shape, top, left, top, left);
        }
        Ref last = parse(sheets, to, home);
        return new Ref(sheets, shape, top, left, last.top, last.left);
    }

    /** Returns the cells that this refers to from {@code home}. */
    public Range at(Address home) {
        return new Range(
                new Address(top.row(home.row()), left.column(home.column())),
                new Address(bottom.row(home.row()), right.column(home.column())));
    }

    /** Tells whether this can span several rows. */
    public boolean isTall() {
        return !top.isSameAs(bottom);
    }

    /** Tells whether this can span several columns. */
    public boolean isWide() {
        return !left.isSameAs(right);
    }

    /** Tells whether this stays on the sheet, seen from {@code home}. */
    boolean fits(Address home) {
        return top.from(home.row()) == top.row(home.row())
                && bottom.from(home.row()) == bottom.row(home.row())
                && left.from(home.column()) == left.column(home.column())
                && right.from(home.column()) == right.column(home.column());
    }

    /** Returns a reference to {@code range} from {@code to}, with the dollar signs that this has at {@code from}. */
    Ref pointedAt(@Nullable Sheets onSheets, Range range, Address from, Address to) {
        boolean upright = top.row(from.row()) <= bottom.row(from.row());
        boolean forward = left.column(from.column()) <= right.column(from.column());
        return new Ref(
                onSheets,
                shape,
                Bound.of((upright ? range.first() : range.last()).row(), top.fixed, to.row()),
                Bound.of((forward ? range.first() : range.last()).column(), left.fixed, to.column()),
                Bound.of((upright ? range.last() : range.first()).row(), bottom.fixed, to.row()),
                Bound.of((forward ? range.last() : range.first()).column(), right.fixed, to.column()));
    }

    /** Returns a range with the edges of {@code fixed} where this has dollar signs, and else those of {@code other}. */
    Range fixedOf(Range fixed, Range other) {
        return Range.of(
                (top.fixed ? fixed : other).first().row(),
                (left.fixed ? fixed : other).first().column(),
                (bottom.fixed ? fixed : other).last().row(),
                (right.fixed ? fixed : other).last().column());
    }

    /** Writes the reference without its sheets. */
    void appendCells(StringBuilder text, Address home) {
        appendCorner(text, top, left, home);
        if (shape != Shape.CELL) {
            appendCorner(text.append(':'), bottom, right, home);
        }
    }

    private void appendCorner(StringBuilder text, Bound row, Bound column, Address home) {
        if (shape != Shape.ROWS) {
            Address.appendColumn(column.fixed ? text.append('$') : text, column.column(home.column()));
        }
        if (shape != Shape.COLUMNS) {
            (row.fixed ? text.append('$') : text).append(row.row(home.row()) + 1);
        }
    }
}
