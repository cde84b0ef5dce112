package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.value.NumberFormat;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a sheet's columns and rows are like, apart from their cells. Widths count characters, as in Excel.
 *
 * @param widths has the columns that differ from {@code defaultWidth}; a hidden one has 0
 * @param columnStyles apply to the cells that have no style of their own
 * @param filtered says that a filter, not a user, has hidden the hidden rows
 * @param hidden says that the sheet itself is hidden
 */
public record SheetLayout(
        double defaultWidth,
        Map<Integer, Double> widths,
        Map<Integer, Style> columnStyles,
        Set<Integer> hiddenRows,
        boolean filtered,
        boolean hidden) {
    /** The layout of a new sheet. */
    public static final SheetLayout PLAIN = new SheetLayout(12, Map.of(), Map.of(), Set.of(), false, false);

    /** The widest that a column can be. */
    public static final double MAX_WIDTH = 255;

    /** Copies the collections. */
    public SheetLayout {
        widths = Map.copyOf(widths);
        columnStyles = Map.copyOf(columnStyles);
        hiddenRows = Set.copyOf(hiddenRows);
    }

    /** Returns the width of a column. */
    public double width(int column) {
        return widths.getOrDefault(column, defaultWidth);
    }

    /** Returns the style of the cells of a column that have none of their own. */
    public Style columnStyle(int column) {
        return columnStyles.getOrDefault(column, Style.PLAIN);
    }

    /** Returns this layout with another width for the columns of a range. */
    public SheetLayout withWidth(Range columns, double width) {
        var next = new HashMap<>(widths);
        columnsOf(columns).forEach(column -> next.put(column, Math.max(0, Math.min(MAX_WIDTH, width))));
        return new SheetLayout(defaultWidth, next, columnStyles, hiddenRows, filtered, hidden);
    }

    SheetLayout withFormat(Range columns, NumberFormat format) {
        var next = new HashMap<>(columnStyles);
        columnsOf(columns)
                .forEach(column ->
                        next.put(column, new Style(format, columnStyle(column).base())));
        return new SheetLayout(defaultWidth, widths, next, hiddenRows, filtered, hidden);
    }

    SheetLayout shifted(Shift shift) {
        if (shift.axis() == Shift.Axis.COLUMNS) {
            return new SheetLayout(
                    defaultWidth, shifted(widths, shift), shifted(columnStyles, shift), hiddenRows, filtered, hidden);
        }
        Set<Integer> rows = hiddenRows.stream()
                .map(row -> shift.apply(row))
                .filter(row -> row >= 0)
                .collect(Collectors.toSet());
        return new SheetLayout(defaultWidth, widths, columnStyles, rows, filtered, hidden);
    }

    private static <T> Map<Integer, T> shifted(Map<Integer, T> byColumn, Shift shift) {
        var next = new HashMap<Integer, T>();
        byColumn.forEach((column, value) -> next.put(shift.apply(column), value));
        next.remove(-1);
        return next;
    }

    private static IntStream columnsOf(Range range) {
        return IntStream.rangeClosed(range.first().column(), range.last().column());
    }
}
