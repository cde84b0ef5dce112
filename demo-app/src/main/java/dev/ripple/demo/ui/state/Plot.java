package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.ChartLayout;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.functions.Summary;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a chart draws. A long line is drawn from the least and the greatest value of each of a few hundred stretches.
 * Those are the ranges that formulas share, so an edit costs a few of them and no peak is missed.
 *
 * @param labels are the texts along the bottom, by their positions
 * @param more says that the range has more lines than are drawn
 */
public record Plot(List<Series> series, Map<Double, String> labels, boolean more) {
    /** Draws nothing. */
    public static final Plot EMPTY = new Plot(List.of(), Map.of(), false);

    private static final int MOST_SERIES = 6;
    private static final int MOST_STRETCHES = 256;
    private static final int MOST_LABELS = 31;

    /** A value and its position, which is its date, or else its place on its line counted from 1. */
    public record Point(double position, double value) {}

    /** One line. */
    public record Series(String name, List<Point> points) {}

    static Plot of(Sheet sheet, Range cells) {
        var reader = new Reader(sheet, ChartLayout.of(cells, sheet::value, sheet::format));
        List<Series> series = reader.layout.lines().stream()
                .map(reader::series)
                .filter(line -> !line.points.isEmpty())
                .limit(MOST_SERIES + 1)
                .toList();
        return new Plot(series.stream().limit(MOST_SERIES).toList(), reader.labels(), series.size() > MOST_SERIES);
    }

    private record Reader(Sheet sheet, ChartLayout layout) {
        private int first() {
            return layout.along().of(layout.lines().get(0).values().first());
        }

        private int last() {
            return layout.along().of(layout.lines().get(0).values().last());
        }

        /** A point with no date on an axis of dates has no position. */
        private Optional<Double> position(int index) {
            if (!layout.dated()) {
                return Optional.of(index - first() + 1.0);
            }
            return category(index)
                    .map(sheet::value)
                    .filter(Value.Numeric.class::isInstance)
                    .map(date -> ((Value.Numeric) date).number());
        }

        private Optional<Address> category(int index) {
            return Optional.ofNullable(layout.categories())
                    .map(cells -> layout.along().with(cells.first(), index));
        }

        /** Counted points are labelled at round numbers, and others from the first on. */
        Map<Double, String> labels() {
            int count = last() - first() + 1;
            int step = IntStream.iterate(1, power -> power * 10)
                    .flatMap(power -> IntStream.of(power, 2 * power, 5 * power))
                    .filter(each -> count / each <= MOST_LABELS / (layout.categories() == null ? 3 : 1))
                    .findFirst()
                    .orElseThrow();
            var labels = new HashMap<Double, String>();
            for (int index = first() + (layout.categories() == null ? step - 1 : 0); index <= last(); index += step) {
                String text =
                        category(index).map(sheet::text).orElse(String.format(Locale.ROOT, "%,d", index - first() + 1));
                position(index).ifPresent(position -> labels.put(position, RowLayout.oneLine(text)));
            }
            return labels;
        }

        Series series(ChartLayout.Line line) {
            Shift.Axis along = layout.along();
            Address corner = line.values().first();
            int stretch = Math.max(1, Integer.highestOneBit((last() - first()) / MOST_STRETCHES) * 2);
            List<Point> points = new ArrayList<>();
            for (int from = first(); from <= last(); from = (from / stretch + 1) * stretch) {
                int to = Math.min(last(), (from / stretch + 1) * stretch - 1);
                Summary summary = sheet.values(new Range(along.with(corner, from), along.with(corner, to)))
                        .map(values -> values.summary())
                        .orElse(null);
                if (summary != null && summary.numbers() > 0) {
                    addExtremes(points, from, to, summary);
                }
            }
            points.sort(Comparator.comparingDouble(Point::position));
            Address heading = line.heading();
            String name = heading == null ? "" : RowLayout.oneLine(sheet.text(heading));
            String unnamed = along == Shift.Axis.ROWS
                    ? "Column " + Address.columnName(corner.column())
                    : "Row " + (corner.row() + 1);
            return new Series(name.isBlank() ? unnamed : name, points);
        }

        /** Goes to the nearer extreme first, so that a falling line does not become a saw. */
        private void addExtremes(List<Point> points, int from, int to, Summary summary) {
            boolean falling =
                    !points.isEmpty() && points.get(points.size() - 1).value > summary.min() / 2 + summary.max() / 2;
            position(from)
                    .or(() -> position(to))
                    .ifPresent(start -> points.add(new Point(start, falling ? summary.max() : summary.min())));
            if (to > from) {
                position(to)
                        .or(() -> position(from))
                        .ifPresent(end -> points.add(new Point(end, falling ? summary.min() : summary.max())));
            }
        }
    }
}
