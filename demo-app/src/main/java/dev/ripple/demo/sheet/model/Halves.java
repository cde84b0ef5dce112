package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;

/**
 * A range cut in two, at a place that makes overlapping ranges meet in the same smaller ones. A range that starts or ends
 * where another does, as running totals do, is that other and a little more; and all come down to blocks whose size is a
 * power of two and divides their position, of which any range has only about 2 log n.
 */
record Halves(Range first, Range second) {
    /** Fewer cells than this are read directly. A signal for them would cost more than it saves. */
    static final int GRAIN = 8;

    static Halves of(Range range) {
        Shift.Axis axis = range.width() > 1 ? Shift.Axis.COLUMNS : Shift.Axis.ROWS;
        int grain = range.width() > 1 && range.height() > 1 ? 1 : GRAIN;
        int cut = cut(axis.of(range.first()), axis.of(range.last()) + 1, grain);
        return new Halves(
                new Range(range.first(), axis.with(range.last(), cut - 1)),
                new Range(axis.with(range.first(), cut), range.last()));
    }

    private static int cut(int from, int to, int grain) {
        if (to % grain != 0) {
            return to - to % grain;
        }
        if (from % grain != 0) {
            return from + grain - from % grain;
        }
        int half = Integer.highestOneBit(from ^ (to - 1));
        int middle = (to - 1) & -half;
        boolean startsBlock = from == middle - half;
        boolean endsBlock = to == middle + half;
        if (startsBlock == endsBlock) {
            return middle;
        }
        return startsBlock ? to - Integer.lowestOneBit(to) : from + Integer.lowestOneBit(from);
    }
}
