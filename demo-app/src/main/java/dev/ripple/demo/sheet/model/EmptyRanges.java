package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.signals.BooleanVar;
import java.util.HashMap;
import java.util.Map;

/**
 * Lets a range depend on a large part of it staying empty, with no signal for each cell there. The parts are the blocks
 * that {@link Halves} come down to: of the rows of one column, or of whole columns.
 */
final class EmptyRanges {
    private static final int ALL_ROWS = -1;

    private final Map<Key, BooleanVar> vacant = new HashMap<>();

    /** Blocks are numbered as in a binary heap: the whole is 1, and the halves of n are 2n and 2n + 1. */
    private record Key(int column, int block) {}

    /** Tells whether a range is such a block and empty, and if so depends on that. */
    boolean isVacant(Range range, Grid<Content> contents) {
        Address first = range.first();
        boolean tall = range.width() == 1;
        int start = tall ? first.row() : first.column();
        int length = tall ? range.height() : range.width();
        if (Integer.bitCount(length) != 1 || start % length != 0) {
            return false;
        }
        if (!contents.isEmpty(
                tall ? range : Range.of(0, start, Address.ROWS - 1, range.last().column()))) {
            return false;
        }
        Key key = tall
                ? new Key(first.column(), (Address.ROWS + start) / length)
                : new Key(ALL_ROWS, (Address.COLUMNS + start) / length);
        return vacant.computeIfAbsent(key, absent -> BooleanVar.of(true).named("empty cells"))
                .getAsBoolean();
    }

    void fill(int row, int column) {
        if (!vacant.isEmpty()) {
            end(column, Address.ROWS + row);
            end(ALL_ROWS, Address.COLUMNS + column);
        }
    }

    void fillAll() {
        vacant.values().forEach(known -> known.set(false));
        vacant.clear();
    }

    private void end(int column, int leaf) {
        for (int block = leaf; block > 0; block /= 2) {
            BooleanVar known = vacant.remove(new Key(column, block));
            if (known != null) {
                known.set(false);
            }
        }
    }
}
