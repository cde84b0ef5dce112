package dev.ripple.demo.sheet.functions;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What has been worked out of some rows of a table, or of some columns if it has one row.
 *
 * <p>A range is cut at multiples of powers of two, so ranges that overlap have most pieces in common. All the ranges
 * of a column of n cells, such as those of a running COUNTIF, thus need n log n memory, and each has about log n pieces.
 *
 * @param start is the place of the first value in the whole table, counted row by row
 */
record Piece<T>(Table table, long start, T digest) {
    private static final int GRAIN = 64;

    /** Applies a digest to each piece of a table. Equal digests share their results among all formulas. */
    static <T> List<Piece<T>> of(Table table, Function<Table, T> digest) {
        if (!(table instanceof Area area)) {
            return List.of(new Piece<>(table, 0, digest.apply(table)));
        }
        return area.range().isCell()
                ? List.of(new Piece<>(area, 0, digest.apply(area)))
                : area.shared(new Cut<>(area, digest));
    }

    private record Cut<T>(Area area, Function<Table, T> digest) implements Function<Table, List<Piece<T>>> {
        @Override
        public List<Piece<T>> apply(Table values) {
            boolean down = area.height() > 1;
            int first = down ? area.range().first().row() : area.range().first().column();
            int length = down ? area.height() : area.width();
            if (length <= GRAIN || sizeAt(first, length) == length) {
                return List.of(new Piece<>(area, 0, digest.apply(area)));
            }
            var pieces = new ArrayList<Piece<T>>();
            for (int at = 0; at < length; ) {
                int size = sizeAt(first + at, length - at);
                Area part = down ? Operands.part(area, at, 0, size, area.width()) : Operands.part(area, 0, at, 1, size);
                long start = down ? (long) at * area.width() : at;
                for (Piece<T> piece : of(part, digest)) {
                    pieces.add(new Piece<>(piece.table, start + piece.start, piece.digest));
                }
                at += size;
            }
            return pieces;
        }

        private static int sizeAt(int position, int left) {
            if (position % GRAIN != 0 || left < GRAIN) {
                return Math.min(left, GRAIN - position % GRAIN);
            }
            return Integer.lowestOneBit(position | Integer.highestOneBit(left));
        }
    }
}
