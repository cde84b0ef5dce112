package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.formula.Range;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Ranges as a file writes them outside formulas, with spaces between them. */
final class RangeList {
    private RangeList() {}

    static List<Range> parse(String list) {
        return list.isBlank()
                ? List.of()
                : Arrays.stream(list.strip().split("\\s+")).map(Range::of).toList();
    }

    /** Even whole columns are written by their corners. */
    static String spell(Range range) {
        return range.isCell() ? range.first().toString() : range.first() + ":" + range.last();
    }

    /** Returns a list after insertions and deletions. It is empty if all its cells have been deleted. */
    static String follow(String list, PositionMap positions) {
        return parse(list).stream()
                .map(positions::range)
                .filter(Objects::nonNull)
                .map(RangeList::spell)
                .collect(Collectors.joining(" "));
    }
}
