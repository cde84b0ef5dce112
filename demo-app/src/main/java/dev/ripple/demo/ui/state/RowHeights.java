package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Appearance;
import dev.ripple.demo.sheet.book.CellAlignment;
import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/**
 * The heights in pixels that rows need for large, wrapped or turned text, where the file gives them none. Formulas
 * count as one line, so that none has to run. After an edit only the changed rows are measured again.
 */
record RowHeights(SheetData sheet, Map<Integer, Integer> needed) {
    static final RowHeights NONE = new RowHeights(SheetData.empty(-1, ""), Map.of());

    /** The tallest that a row can be, in points. */
    private static final double TALLEST = 409;

    static int pixels(double points) {
        return (int) Math.round(Math.max(0, Math.min(TALLEST, points)) * TextMetrics.POINT);
    }

    RowHeights after(SheetData next, IntUnaryOperator columnWidth, TextMetrics metrics) {
        boolean edited = next.id() == sheet.id() && next.layout().equals(sheet.layout());
        var rows = new TreeSet<Integer>();
        Grid.Visitor<Object> note = (row, column, any) -> {
            if ((edited && needed.containsKey(row)) || mayNeedRoom(next, new Address(row, column))) {
                rows.add(row);
            }
        };
        if (edited) {
            sheet.contents().forEachChange(next.contents(), (row, column, old, now) -> note.visit(row, column, next));
            sheet.styles().forEachChange(next.styles(), (row, column, old, now) -> note.visit(row, column, next));
        } else if (!next.styles().isEmpty(Range.ALL)
                || !next.layout().display().usualStyle().equals(Style.PLAIN)) {
            next.contents().forEach(Range.ALL, note);
        }
        if (edited && rows.isEmpty()) {
            return new RowHeights(next, needed);
        }
        var heights = new HashMap<>(edited ? needed : Map.of());
        int usual = pixels(next.layout().rows().usualSize());
        Set<Address> merged = next.layout().merges().stream().map(Range::first).collect(Collectors.toSet());
        for (int row : rows) {
            heights.remove(row);
            next.contents().forEach(Range.of(row, 0, row, Address.COLUMNS - 1), (same, column, content) -> {
                var cell = new Address(row, column);
                if (mayNeedRoom(next, cell) && !merged.contains(cell) && columnWidth.applyAsInt(column) > 0) {
                    int height =
                            height(content, next.style(cell).appearance(), columnWidth.applyAsInt(column), metrics);
                    if (height > usual) {
                        heights.merge(row, height, Math::max);
                    }
                }
            });
        }
        return new RowHeights(next, heights.equals(needed) ? needed : Map.copyOf(heights));
    }

    private static boolean mayNeedRoom(SheetData sheet, Address cell) {
        Appearance look = sheet.style(cell).appearance();
        return (look.alignment().overflow() == CellAlignment.Overflow.WRAP
                        || look.alignment().rotation() != 0
                        || look.font().size()
                                > sheet.layout().display().usualStyle().font().size())
                && !sheet.layout().rows().sizes().containsKey(cell.row());
    }

    private static int height(Content content, Appearance look, int width, TextMetrics metrics) {
        String text = content instanceof Content.Constant constant && constant.value() instanceof Value.Text words
                ? words.text()
                : "";
        var fitter = new TextFitter(metrics, look.font());
        double height = TextMetrics.lineHeight(look.font());
        if (look.alignment().rotation() != 0) {
            double angle = Math.toRadians(Math.abs(look.alignment().rotation()));
            height = Math.max(
                    height, fitter.width(text) * Math.sin(angle) + height * Math.cos(angle) + RowLayout.MARGINS);
        } else if (look.alignment().overflow() == CellAlignment.Overflow.WRAP) {
            height *= fitter.wrap(text, width - RowLayout.MARGINS - RowLayout.indent(look, metrics))
                    .size();
        }
        return pixels((height + 2) / TextMetrics.POINT);
    }
}
