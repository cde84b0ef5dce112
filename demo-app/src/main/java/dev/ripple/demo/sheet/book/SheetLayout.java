package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that a sheet has besides the contents and styles of its cells.
 *
 * @param merges are the ranges that show as one cell
 */
public record SheetLayout(
        LineSettings columns,
        LineSettings rows,
        HiddenRows hiddenRows,
        List<Range> merges,
        List<ChartData> charts,
        SheetDisplay display) {
    /** The layout of a new sheet. */
    public static final SheetLayout PLAIN = new SheetLayout(
            LineSettings.of(12), LineSettings.of(18), HiddenRows.NONE, List.of(), List.of(), SheetDisplay.PLAIN);

    /** The widest that a column can be. */
    public static final double MAX_WIDTH = 255;

    /** Copies the lists. */
    public SheetLayout {
        merges = List.copyOf(merges);
        charts = List.copyOf(charts);
    }

    /** Tells whether the sheet has no tab. */
    public boolean hidden() {
        return display.hidden();
    }

    /** Returns the width of a column. */
    public double width(int column) {
        return columns.size(column);
    }

    /** Returns the columns or the rows. */
    public LineSettings lines(Shift.Axis axis) {
        return axis == Shift.Axis.ROWS ? rows : columns;
    }

    /** Returns the style of a cell that has none of its own: its row's, or else its column's, or else the usual one. */
    public Style style(int row, int column) {
        Style ofRow = rows.styles().isEmpty() ? null : rows.styles().get(row);
        return ofRow != null ? ofRow : lineStyle(Shift.Axis.COLUMNS, column);
    }

    /** Returns the style of a row or a column. */
    public Style lineStyle(Shift.Axis axis, int line) {
        return lines(axis).styles().getOrDefault(line, display.usualStyle());
    }

    /** Returns this layout with another width for the columns of a range. */
    public SheetLayout withWidth(Range range, double width) {
        return with(
                Shift.Axis.COLUMNS,
                columns.withSize(
                        range.first().column(), range.last().column(), Math.max(0, Math.min(MAX_WIDTH, width))));
    }

    /** Returns this layout with other columns or rows. */
    public SheetLayout with(Shift.Axis axis, LineSettings lines) {
        boolean ofRows = axis == Shift.Axis.ROWS;
        return new SheetLayout(ofRows ? columns : lines, ofRows ? lines : rows, hiddenRows, merges, charts, display);
    }

    /** Returns this layout with other rows hidden. */
    public SheetLayout with(HiddenRows next) {
        return new SheetLayout(columns, rows, next, merges, charts, display);
    }

    /** Returns this layout shown in another way. */
    public SheetLayout with(SheetDisplay next) {
        return new SheetLayout(columns, rows, hiddenRows, merges, charts, next);
    }

    /** Returns this layout with other merged cells. */
    public SheetLayout withMerges(List<Range> next) {
        return new SheetLayout(columns, rows, hiddenRows, next, charts, display);
    }

    /** Returns the merged cell that covers a cell, or else the cell itself. */
    public Range merged(Address cell) {
        return merges.stream().filter(merge -> merge.contains(cell)).findFirst().orElse(Range.of(cell));
    }

    /** Returns this layout with no merged cell in a range, or across its edge. */
    SheetLayout unmerged(Range range) {
        List<Range> rest =
                merges.stream().filter(merge -> merge.overlap(range).isEmpty()).toList();
        return rest.size() == merges.size() ? this : withMerges(rest);
    }

    SheetLayout withMoreMerges(List<Range> added) {
        return added.isEmpty()
                ? this
                : withMerges(Stream.concat(merges.stream(), added.stream()).toList());
    }

    /** Returns this layout with other charts. */
    public SheetLayout withCharts(List<ChartData> next) {
        return new SheetLayout(columns, rows, hiddenRows, merges, next, display);
    }

    SheetLayout shifted(PositionMap positions) {
        return new SheetLayout(
                columns.shifted(positions, Shift.Axis.COLUMNS),
                rows.shifted(positions, Shift.Axis.ROWS),
                hiddenRows.shifted(positions),
                merges.stream()
                        .flatMap(range -> Stream.ofNullable(positions.range(range)))
                        .filter(range -> !range.isCell())
                        .toList(),
                charts.stream()
                        .flatMap(chart -> Stream.ofNullable(positions.range(chart.range()))
                                .map(range -> new ChartData(range, chart.part())))
                        .toList(),
                display.shifted(positions));
    }
}
