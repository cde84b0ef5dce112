package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The rows of a sheet that do not show.
 *
 * @param filtered are those of them that a filter hides, the sheet's or a table's
 */
public record HiddenRows(Set<Integer> all, Set<Integer> filtered) {
    /** No row is hidden. */
    public static final HiddenRows NONE = new HiddenRows(Set.of(), Set.of());

    /** Copies the sets. */
    public HiddenRows {
        all = Set.copyOf(all);
        filtered = Set.copyOf(filtered);
    }

    /** Tells whether a filter hides any row of a range. */
    public boolean filtersAny(Range range) {
        return range.height() < filtered.size()
                ? IntStream.rangeClosed(range.first().row(), range.last().row()).anyMatch(filtered::contains)
                : filtered.stream()
                        .anyMatch(row -> row >= range.first().row()
                                && row <= range.last().row());
    }

    /** Returns the parts of a range that lie between the rows that a filter hides, from the top. */
    public List<Range> unfiltered(Range range) {
        var parts = new ArrayList<Range>();
        int top = range.first().row();
        int end = range.last().row() + 1;
        int[] gaps = IntStream.concat(
                        filtered.stream()
                                .mapToInt(Integer::intValue)
                                .filter(row -> row >= range.first().row() && row < end)
                                .sorted(),
                        IntStream.of(end))
                .toArray();
        for (int gap : gaps) {
            if (gap > top) {
                parts.add(Range.of(
                        top, range.first().column(), gap - 1, range.last().column()));
            }
            top = gap + 1;
        }
        return parts;
    }

    HiddenRows shifted(PositionMap positions) {
        return new HiddenRows(shifted(all, positions), shifted(filtered, positions));
    }

    private static Set<Integer> shifted(Set<Integer> rows, PositionMap positions) {
        return rows.stream()
                .map(row -> positions.index(Shift.Axis.ROWS, row))
                .filter(row -> row >= 0)
                .collect(Collectors.toSet());
    }
}
