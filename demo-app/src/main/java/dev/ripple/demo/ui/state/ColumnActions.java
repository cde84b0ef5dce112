package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Appearance;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The commands that set the widths of columns. */
public final class ColumnActions {
    /** Fitting looks at the cells in view and at this many others of a column, from its top, so that it stays quick. */
    private static final int MOST_MEASURED = 20_000;

    private static final int NARROWEST = 16;

    private final ViewState viewState;
    private final EditActions edits;
    private final Calculation calculation;
    private final TextMetrics measure;

    ColumnActions(ViewState viewState, EditActions edits, Calculation calculation, TextMetrics measure) {
        this.viewState = viewState;
        this.edits = edits;
        this.calculation = calculation;
        this.measure = measure;
    }

    /** Returns the columns that change with one: all the selected ones, if it is among whole selected columns. */
    public Range with(int column) {
        Range one = Range.of(0, column, Address.ROWS - 1, column);
        return viewState.selection().range().contains(one)
                ? viewState.selection().range()
                : one;
    }

    /** Shows a column at another width in pixels, and changes nothing. */
    public void preview(int column, double pixels) {
        viewState.previewWidths(Map.of(column, (int) Math.max(NARROWEST, pixels)));
    }

    /** Ends a preview. */
    public void endPreview() {
        viewState.previewWidths(Map.of());
    }

    /** Gives some columns a width in pixels. */
    public void set(Range columns, double pixels) {
        edits.apply((sheet, selected) -> sheet.setWidth(columns, viewState.characters(Math.max(NARROWEST, pixels))));
    }

    /** Makes each column of a range as wide as its cells in that range need. One with none gets the usual width. */
    public void fit(Range cells) {
        edits.apply((sheet, selected) -> {
            SheetLayout layout = sheet.layout();
            calculation.require(sheet, cells);
            Range used = ViewState.used(cells, sheet.filled(cells).extent());
            for (int column = used.first().column(); column <= used.last().column(); column++) {
                double widest = widest(
                        sheet,
                        Range.of(cells.first().row(), column, cells.last().row(), column));
                double width = widest > 0
                        ? viewState.characters(Math.ceil(widest) + RowLayout.MARGINS + 4)
                        : layout.columns().usualSize();
                layout = layout.withWidth(Range.of(new Address(0, column)), width);
            }
            SheetData fitted = sheet.data().with(layout);
            viewState.workbook().edit("Column width", book -> book.with(fitted));
        });
    }

    private double widest(Sheet sheet, Range column) {
        double[] widest = {0};
        int[] count = {0};
        List<Integer> inView = viewState.rows().inView();
        Set<Address> merged = sheet.layout().merges().stream()
                .filter(merge -> merge.width() > 1)
                .map(Range::first)
                .collect(Collectors.toSet());
        sheet.filled(column).forEach(column, (row, across, content) -> {
            var cell = new Address(row, across);
            if ((count[0]++ < MOST_MEASURED || inView.contains(row)) && !merged.contains(cell)) {
                Appearance look = sheet.data().style(cell).appearance();
                widest[0] = Math.max(
                        widest[0],
                        measure.width(RowLayout.oneLine(sheet.text(cell)), look.font())
                                + RowLayout.indent(look, measure));
            }
        });
        return widest[0];
    }
}
