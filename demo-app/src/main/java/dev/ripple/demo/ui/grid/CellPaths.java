package dev.ripple.demo.ui.grid;

import dev.ripple.demo.sheet.book.CellBorder;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.ui.state.LineSizes;
import dev.ripple.demo.ui.state.ViewState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The grid lines, fills and borders of the cells in one pane, as one path for each way to paint. They are measured from its first cell. */
final class CellPaths {
    private final SheetData sheet;
    private final LineSizes heights;
    private final LineSizes widths;
    private final long top;
    private final long left;
    private final Map<String, StringBuilder> under = new LinkedHashMap<>();
    private final Map<String, StringBuilder> over = new LinkedHashMap<>();

    /** The paths to draw under the texts and over them, each by its style. */
    record Layers(Map<String, String> under, Map<String, String> over) {
        static final Layers NONE = new Layers(Map.of(), Map.of());
    }

    private CellPaths(ViewState viewState, int row, int column) {
        sheet = viewState.sheet().data();
        heights = viewState.rows().lines();
        widths = viewState.columns().lines();
        top = heights.start(row);
        left = widths.start(column);
    }

    /** It is tracked. */
    static Layers of(ViewState viewState, List<Integer> rows, List<Integer> columns) {
        if (rows.isEmpty() || columns.isEmpty()) {
            return Layers.NONE;
        }
        var paths = new CellPaths(viewState, rows.get(0), columns.get(0));
        if (paths.sheet.layout().display().gridLines()) {
            paths.addGridLines(rows, columns);
        }
        for (int row : rows) {
            List<Range> merges = viewState.mergesInView().stream()
                    .filter(merge ->
                            merge.first().row() <= row && row <= merge.last().row())
                    .toList();
            for (int column : columns) {
                var cell = new Address(row, column);
                paths.addCell(
                        cell,
                        merges.stream()
                                .filter(merge -> merge.contains(cell))
                                .findFirst()
                                .orElse(Range.of(cell)));
            }
        }
        return new Layers(finish(paths.under), finish(paths.over));
    }

    private static Map<String, String> finish(Map<String, StringBuilder> paths) {
        var texts = new LinkedHashMap<String, String>();
        paths.forEach((style, path) -> texts.put(style, path.toString()));
        return texts;
    }

    private long x(int column) {
        return widths.start(column) - left;
    }

    private long y(int row) {
        return heights.start(row) - top;
    }

    private void addGridLines(List<Integer> rows, List<Integer> columns) {
        long right = x(columns.get(columns.size() - 1) + 1);
        long bottom = y(rows.get(rows.size() - 1) + 1);
        rows.forEach(row -> fill("-color-border-subtle", 0, y(row + 1) - 1, right, y(row + 1)));
        columns.forEach(column -> fill("-color-border-subtle", x(column + 1) - 1, 0, x(column + 1), bottom));
    }

    /** A cell's grid lines are its last pixels. A fill covers them, and so does a merged cell within itself. */
    private void addCell(Address cell, Range merged) {
        long x = x(cell.column());
        long y = y(cell.row());
        long right = x(cell.column() + 1);
        long bottom = y(cell.row() + 1);
        boolean lastColumn =
                widths.start(cell.column() + 1) == widths.start(merged.last().column() + 1);
        boolean lastRow =
                heights.start(cell.row() + 1) == heights.start(merged.last().row() + 1);
        String colour = sheet.style(merged.first()).appearance().fill();
        if (!colour.isEmpty()) {
            fill(colour, x - 1, y - 1, right, bottom);
        } else if (!merged.isCell()) {
            fill("-color-bg-default", x, y, right - (lastColumn ? 1 : 0), bottom - (lastRow ? 1 : 0));
        }
        for (CellBorder border : sheet.style(cell).appearance().borders()) {
            boolean outer =
                    switch (border.side()) {
                        case LEFT -> x == x(merged.first().column());
                        case TOP -> y == y(merged.first().row());
                        case RIGHT -> lastColumn;
                        case BOTTOM -> lastRow;
                    };
            if (outer) {
                addBorder(border, !colour.isEmpty(), x, y, right, bottom);
            }
        }
    }

    private void fill(String colour, long x, long y, long right, long bottom) {
        under.computeIfAbsent("-fx-fill: " + colour, absent -> new StringBuilder())
                .append('M')
                .append(x)
                .append(' ')
                .append(y)
                .append('H')
                .append(right)
                .append('V')
                .append(bottom)
                .append('H')
                .append(x)
                .append('z');
    }

    private void addBorder(CellBorder border, boolean onFill, long x, long y, long right, long bottom) {
        String dashes =
                switch (border.stroke()) {
                    case DASHED -> "; -fx-stroke-dash-array: 4 2";
                    case DOTTED -> "; -fx-stroke-dash-array: 1 1";
                    default -> "";
                };
        StringBuilder path = over.computeIfAbsent(
                "-fx-fill: null; -fx-stroke-line-cap: butt; -fx-stroke-width: " + border.width() + "; -fx-stroke: "
                        + Colours.ink(border.colour(), onFill) + dashes,
                absent -> new StringBuilder());
        boolean upright = border.side() == CellBorder.Side.LEFT || border.side() == CellBorder.Side.RIGHT;
        long edge =
                switch (border.side()) {
                    case LEFT -> x;
                    case RIGHT -> right;
                    case TOP -> y;
                    case BOTTOM -> bottom;
                };
        for (int offset : border.stroke() == CellBorder.Stroke.DOUBLE ? List.of(-1, 1) : List.of(0)) {
            double middle = edge + offset - (border.width() % 2 == 1 ? 0.5 : 1);
            path.append(
                    upright ? "M" + middle + " " + (y - 1) + "V" + bottom : "M" + (x - 1) + " " + middle + "H" + right);
        }
    }
}
