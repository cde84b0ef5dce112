package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Appearance;
import dev.ripple.demo.sheet.book.CellAlignment.Horizontal;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.ui.state.CellText.Box;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out the texts that a row shows in the columns that are in view. It reads no other formula, but for text that runs in. */
public final class RowLayout {
    /** The pixels between a cell's edge and its text. */
    public static final int PADDING = 3;

    /** What a cell's width loses to its margins and its grid line, as in Excel. */
    static final int MARGINS = 5;

    /** Text runs over at most this many columns on either side. */
    private static final int LONGEST_RUN = 100;

    private static final Pattern BREAKS = Pattern.compile("\\R|\\t");

    private final ViewState viewState;
    private final ShownValues values;
    private final TextMetrics metrics;

    RowLayout(ViewState viewState, ShownValues values, TextMetrics metrics) {
        this.viewState = viewState;
        this.values = values;
        this.metrics = metrics;
    }

    /** Returns a text as one line of no great length. */
    public static String oneLine(String text) {
        return BREAKS.matcher(text.substring(0, Math.min(text.length(), TextFitter.LONGEST_TEXT)))
                .replaceAll(" ");
    }

    static double indent(Appearance look, TextMetrics metrics) {
        return look.alignment().indent() * 1.3 * metrics.width("0", look.font());
    }

    /** Returns the texts of a row in one pane, from the left. A merged cell is among those of its first row in the pane. It is tracked. */
    public List<CellText> texts(int row, Axis.Band rows, Axis.Band columns) {
        List<Integer> inView = columns.inView();
        return inView.isEmpty() ? List.of() : new Row(row).texts(rows, inView);
    }

    private final class Row {
        private final int row;
        private final SheetData sheet = viewState.sheet().data();
        private final LineSizes lines = viewState.columns().lines();
        private final List<Range> merges;

        Row(int row) {
            this.row = row;
            merges = viewState.mergesInView().stream()
                    .filter(merge ->
                            merge.first().row() <= row && row <= merge.last().row())
                    .toList();
        }

        List<CellText> texts(Axis.Band rows, List<Integer> inView) {
            int first = inView.get(0);
            int last = inView.get(inView.size() - 1);
            IntStream fromRight = nearest(last, 1)
                    .filter(column ->
                            horizontal(column) == Horizontal.RIGHT || horizontal(column) == Horizontal.CENTRE);
            Stream<Range> plain = IntStream.concat(
                            IntStream.concat(nearest(first, -1), inView.stream().mapToInt(Integer::intValue)),
                            fromRight)
                    .distinct()
                    .filter(column -> isFilled(column) && !isMerged(column))
                    .mapToObj(column -> Range.of(new Address(row, column)));
            Stream<Range> merged = merges.stream()
                    .filter(merge -> merge.first().column() <= last
                            && merge.last().column() >= first
                            && values.isFilled(merge.first())
                            && rows.inView().stream()
                                    .noneMatch(above -> above < row
                                            && above >= merge.first().row()));
            return Stream.concat(plain, merged)
                    .map(this::text)
                    .filter(text -> text.box().x() + text.box().width() > lines.start(first)
                            && text.box().x() < lines.start(last + 1))
                    .toList();
        }

        /** Returns the first column from one on that text cannot run over, if it is near. */
        private IntStream nearest(int from, int direction) {
            return IntStream.iterate(
                            from, column -> column >= 0 && column < lines.count(), column -> column + direction)
                    .limit(LONGEST_RUN)
                    .filter(this::stopsText)
                    .limit(1);
        }

        private boolean isFilled(int column) {
            return lines.size(column) > 0 && values.isFilled(new Address(row, column));
        }

        private boolean isMerged(int column) {
            return merges.stream().anyMatch(merge -> merge.contains(new Address(row, column)));
        }

        private boolean stopsText(int column) {
            return column < 0 || column >= lines.count() || isFilled(column) || isMerged(column);
        }

        private Appearance look(int column) {
            return sheet.style(new Address(row, column)).appearance();
        }

        private Horizontal horizontal(int column) {
            return look(column).alignment().horizontal();
        }

        private CellText text(Range cells) {
            Address cell = cells.first();
            ShownValues.Shown shown = values.at(cell);
            Appearance look = sheet.style(cell).appearance();
            int right = cells.last().column();
            while (look.alignment().horizontal() == Horizontal.CENTRE_ACROSS
                    && !stopsText(right + 1)
                    && horizontal(right + 1) == Horizontal.CENTRE_ACROSS
                    && right - cell.column() < LONGEST_RUN) {
                right++;
            }
            LineSizes heights = viewState.rows().lines();
            long top = heights.start(cell.row());
            var box = new Box(
                    lines.start(cell.column()),
                    top - heights.start(row),
                    lines.start(right + 1) - lines.start(cell.column()),
                    heights.start(cells.last().row() + 1) - top);
            int end = right;
            return new CellFitting(shown, look, box, metrics)
                    .fit(
                            cell,
                            (direction, needed) -> cells.isCell()
                                    ? run(direction < 0 ? cell.column() : end, direction, needed)
                                    : CellFitting.Run.NONE);
        }

        /** Returns the empty columns on one side of a column that a text takes, to gain so many pixels. */
        private CellFitting.Run run(int from, int direction, double needed) {
            long width = 0;
            boolean filled = false;
            for (int next = from + direction;
                    width < needed && Math.abs(next - from) <= LONGEST_RUN && !stopsText(next);
                    next += direction) {
                width += lines.size(next);
                filled |= !look(next).fill().isEmpty();
            }
            return new CellFitting.Run(width, filled);
        }
    }
}
