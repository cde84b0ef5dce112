package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.formula.Shift.Axis;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The insertions and deletions on one sheet since it was opened, which say where its cells have gone. */
record PositionMap(List<Shift> shifts) {
    static final PositionMap STILL = new PositionMap(List.of());

    boolean moves() {
        return !shifts.isEmpty();
    }

    /** Returns where a row or a column is now, or -1. */
    int index(Axis axis, int original) {
        int index = original;
        for (Shift shift : shifts) {
            if (index >= 0 && shift.axis() == axis) {
                index = shift.apply(index);
            }
        }
        return index;
    }

    /** Returns where a row or a column is now, or else the one that has taken its place. */
    int edge(Axis axis, int original) {
        int index = original;
        for (Shift shift : shifts) {
            if (shift.axis() == axis && index >= shift.at()) {
                index = Math.min(axis.size() - 1, Math.max(shift.at(), index + shift.count()));
            }
        }
        return index;
    }

    @Nullable Range range(Range original) {
        Range range = original;
        for (Shift shift : shifts) {
            range = range == null ? null : shift.apply(range);
        }
        return range;
    }

    /** Returns the first cell of a range that is still there, by its old address. */
    Address firstSurvivor(Range original) {
        Address cell = original.first();
        for (Axis axis : Axis.values()) {
            cell = axis.with(
                    cell,
                    IntStream.range(axis.of(original.first()), axis.of(original.last()))
                            .filter(index -> index(axis, index) >= 0)
                            .findFirst()
                            .orElse(axis.of(original.last())));
        }
        return cell;
    }

    /** Follows a list of ranges with spaces between them. It is empty if all have been deleted. */
    String ranges(String list) {
        return parse(list).stream()
                .map(this::range)
                .filter(Objects::nonNull)
                .map(PositionMap::spell)
                .collect(Collectors.joining(" "));
    }

    static List<Range> parse(String list) {
        return list.isBlank()
                ? List.of()
                : Arrays.stream(list.strip().split("\\s+")).map(Range::of).toList();
    }

    /** Outside formulas, even whole columns are written by their corners. */
    static String spell(Range range) {
        return range.isCell() ? range.first().toString() : range.first() + ":" + range.last();
    }
}
