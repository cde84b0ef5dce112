package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.functions.Summary;
import dev.ripple.demo.sheet.functions.Table;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The lines of a range, kept up to date. A long line is drawn from the least and the greatest value of each of a few
 * hundred stretches. Those are the ranges that formulas share, so an edit costs a few of them and no peak is missed.
 */
public final class Chart {
    private static final int MOST_SERIES = 6;
    private static final int MOST_CANDIDATES = 64;
    private static final int MOST_STRETCHES = 256;

    private final ViewState viewState;
    private final EditActions edits;
    private final Var<Optional<Source>> source = Var.of(Optional.empty());
    private final Signal<Optional<Range>> range =
            Signal.computed(() -> source.get().flatMap(this::shifted));
    private final Signal<Optional<Range>> used = Signal.computed(() -> range.get()
            .map(cells -> ViewState.used(
                    cells, source.get().orElseThrow().sheet.data().contents().extent())));

    /** A value, and its place on its line, counted from 1. */
    public record Point(int place, double value) {}

    /** A column of the range, or a row if the range is wider than it is tall. */
    public record Series(String name, List<Point> points) {}

    /** A range as it was after these insertions and deletions. */
    private record Source(Sheet sheet, Range range, List<Shift> shifts) {}

    Chart(ViewState viewState, EditActions edits) {
        this.viewState = viewState;
        this.edits = edits;
    }

    /** Charts the selected cells. */
    public void showSelection() {
        edits.apply((sheet, cells) -> {
            if (cells.isCell()) {
                throw new IllegalArgumentException("Select the cells to chart first. Each column becomes a line.");
            }
            show(sheet, cells);
        });
    }

    /** Charts a range. */
    public void show(Sheet sheet, Range cells) {
        source.set(Optional.of(new Source(sheet, cells, sheet.data().shifts())));
    }

    /** Charts nothing. */
    public void close() {
        source.set(Optional.empty());
    }

    /** Names the charted range, if there is one. It is tracked. */
    public Optional<String> title() {
        return range.get()
                .map(cells -> Sheets.of(source.get().orElseThrow().sheet.name()).prefix() + cells);
    }

    /** Takes back the shifts that were undone since the chart was made, and applies the new ones. */
    private Optional<Range> shifted(Source from) {
        List<Shift> now = from.sheet.data().shifts();
        int same = 0;
        while (same < Math.min(now.size(), from.shifts.size()) && now.get(same).equals(from.shifts.get(same))) {
            same++;
        }
        Optional<Range> cells =
                Optional.of(from.range).filter(any -> viewState.sheets().contains(from.sheet));
        for (int undone = from.shifts.size() - 1; undone >= same; undone--) {
            Shift shift = from.shifts.get(undone);
            cells = cells.map(new Shift(shift.axis(), shift.at(), -shift.count())::apply);
        }
        for (Shift shift : now.subList(same, now.size())) {
            cells = cells.map(shift::apply);
        }
        return cells;
    }

    /** Returns the first few lines that have numbers. It is tracked. */
    public List<Series> series() {
        Range cells = used.get().orElse(null);
        if (cells == null) {
            return List.of();
        }
        Sheet sheet = source.get().orElseThrow().sheet;
        boolean tall = cells.height() >= cells.width();
        Shift.Axis across = tall ? Shift.Axis.COLUMNS : Shift.Axis.ROWS;
        return IntStream.rangeClosed(across.of(cells.first()), across.of(cells.last()))
                .limit(MOST_CANDIDATES)
                .mapToObj(line -> series(
                        sheet, new Range(across.with(cells.first(), line), across.with(cells.last(), line)), tall))
                .filter(series -> !series.points.isEmpty())
                .limit(MOST_SERIES)
                .toList();
    }

    private static Series series(Sheet sheet, Range line, boolean tall) {
        Shift.Axis along = tall ? Shift.Axis.ROWS : Shift.Axis.COLUMNS;
        Address corner = line.first();
        boolean headed = sheet.value(corner) instanceof Value.Text;
        int first = along.of(corner) + (headed ? 1 : 0);
        int last = along.of(line.last());
        int stretch = Math.max(1, Integer.highestOneBit((last - first) / MOST_STRETCHES) * 2);
        List<Point> points = new ArrayList<>();
        for (int from = first; from <= last; from = (from / stretch + 1) * stretch) {
            int to = Math.min(last, (from / stretch + 1) * stretch - 1);
            int start = from - first + 1;
            sheet.values(new Range(along.with(corner, from), along.with(corner, to)))
                    .map(Table::summary)
                    .filter(summary -> summary.numbers() > 0)
                    .ifPresent(summary -> addExtremes(points, start, to - first + 1, summary));
        }
        String unnamed = tall ? "Column " + Address.columnName(corner.column()) : "Row " + (corner.row() + 1);
        return new Series(headed ? RowLayout.oneLine(sheet.text(corner)) : unnamed, points);
    }

    /** Goes to the nearer extreme first, so that a falling line does not become a saw. */
    private static void addExtremes(List<Point> points, int start, int end, Summary summary) {
        boolean falling =
                !points.isEmpty() && points.get(points.size() - 1).value > summary.min() / 2 + summary.max() / 2;
        points.add(new Point(start, falling ? summary.max() : summary.min()));
        if (end > start) {
            points.add(new Point(end, falling ? summary.min() : summary.max()));
        }
    }
}
