package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Layout;
import dev.ripple.demo.sheet.book.Page;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The commands that set the widths of columns. */
public final class Widths {
    /** Fitting looks at the cells in view and at this many others of a column, from its top, so that it stays quick. */
    private static final int MOST_MEASURED = 20_000;

    private static final int NARROWEST = 16;

    private final Desk desk;
    private final Edits edits;
    private final ToDoubleFunction<String> measure;

    Widths(Desk desk, Edits edits, ToDoubleFunction<String> measure) {
        this.desk = desk;
        this.edits = edits;
        this.measure = measure;
    }

    /** Returns the columns that change with one: all the selected ones, if it is among whole selected columns. */
    public Range with(int column) {
        Range one = Range.of(0, column, Address.ROWS - 1, column);
        return desk.selection().range().contains(one) ? desk.selection().range() : one;
    }

    /** Shows a column at another width in pixels, and changes nothing. */
    public void preview(int column, double pixels) {
        desk.previewWidths(Map.of(column, (int) Math.max(NARROWEST, pixels)));
    }

    /** Ends a preview. */
    public void endPreview() {
        desk.previewWidths(Map.of());
    }

    /** Gives some columns a width in pixels. */
    public void set(Range columns, double pixels) {
        edits.apply((sheet, selected) -> sheet.setWidth(columns, desk.characters(Math.max(NARROWEST, pixels))));
    }

    /** Makes each column of a range as wide as its cells in that range need. One with none gets the usual width. */
    public void fit(Range cells) {
        edits.apply((sheet, selected) -> {
            Layout layout = sheet.layout();
            Range used = Desk.used(cells, desk.extent());
            for (int column = used.first().column(); column <= used.last().column(); column++) {
                double widest = widest(
                        sheet,
                        Range.of(cells.first().row(), column, cells.last().row(), column));
                double width =
                        widest > 0 ? desk.characters(Math.ceil(widest) + RowLayout.MARGINS + 2) : layout.defaultWidth();
                layout = layout.withWidth(Range.of(new Address(0, column)), width);
            }
            Page fitted = sheet.page().with(layout);
            desk.workbook().edit("Column width", book -> book.with(fitted));
        });
    }

    private double widest(Sheet sheet, Range column) {
        double[] widest = {0};
        int[] count = {0};
        Range inView = desk.inView();
        sheet.page().contents().forEach(column, (row, across, content) -> {
            if (count[0]++ < MOST_MEASURED
                    || (row >= inView.first().row() && row <= inView.last().row())) {
                String text = RowLayout.oneLine(sheet.text(new Address(row, across)));
                widest[0] = Math.max(widest[0], measure.applyAsDouble(text));
            }
        });
        return widest[0];
    }
}
