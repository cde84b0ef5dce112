package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a chart reads its range. Each column is a line, or each row if the range is wider than it is tall. As in Excel,
 * texts in the first row name the lines, and texts or dates in the first column label the points.
 *
 * @param along is the way that the lines run
 * @param categories are the cells that label the points, or null if they are only counted
 * @param dated says that the categories are dates, which space the points
 */
public record ChartLayout(Shift.Axis along, @Nullable Range categories, boolean dated, List<Line> lines) {
    /** The most lines that a chart of Excel's has. */
    private static final int MOST_LINES = 255;

    /** The cells of a line, and the one that names it, if one does. */
    public record Line(@Nullable Address heading, Range values) {}

    /** Works out the layout from the first two cells of each line. */
    public static ChartLayout of(Range cells, Function<Address, Value> value, Function<Address, NumberFormat> format) {
        Shift.Axis along = cells.height() >= cells.width() ? Shift.Axis.ROWS : Shift.Axis.COLUMNS;
        Shift.Axis across = along == Shift.Axis.ROWS ? Shift.Axis.COLUMNS : Shift.Axis.ROWS;
        Address corner = cells.first();
        Address second = along.with(corner, Math.min(along.of(corner) + 1, along.of(cells.last())));
        boolean dated = value.apply(second) instanceof Value.Numeric
                && format.apply(second).isDate();
        boolean labelled = across.of(cells.last()) > across.of(corner)
                && (dated
                        || value.apply(second) instanceof Value.Text
                        || value.apply(corner).equals(Value.BLANK));
        List<Address> starts = IntStream.rangeClosed(across.of(corner) + (labelled ? 1 : 0), across.of(cells.last()))
                .limit(MOST_LINES)
                .mapToObj(line -> across.with(corner, line))
                .toList();
        boolean headed = starts.stream().anyMatch(start -> value.apply(start) instanceof Value.Text)
                || (labelled
                        && (value.apply(corner).equals(Value.BLANK)
                                || (dated && value.apply(corner) instanceof Value.Text)));
        int first = along.of(headed ? second : corner);
        Function<Address, Range> line =
                start -> new Range(along.with(start, first), along.with(start, along.of(cells.last())));
        return new ChartLayout(
                along,
                labelled ? line.apply(corner) : null,
                labelled && dated,
                starts.stream()
                        .map(start -> new Line(headed ? start : null, line.apply(start)))
                        .toList());
    }
}
