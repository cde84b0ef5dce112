package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.Sorting;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Mention;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The commands that sort the selected rows, or the block of cells around the active one. */
public final class SortActions {
    private final ViewState viewState;
    private final EditActions edits;
    private final Calculation calculation;

    /**
     * One way to sort.
     *
     * @param headed says that the first row holds headings, and stays
     */
    public record Order(Range cells, boolean headed, int column, boolean descending) {}

    SortActions(ViewState viewState, EditActions edits, Calculation calculation) {
        this.viewState = viewState;
        this.edits = edits;
        this.calculation = calculation;
    }

    /** Sorts by the active cell's column. */
    public void sort(boolean descending) {
        edits.apply((sheet, range) -> sort(sheet, suggestion(descending)));
    }

    /** Sorts in the way that {@code ask} makes of a suggestion, if it makes one. */
    public void sortAsAsked(Function<Order, Optional<Order>> ask) {
        var suggested = new ArrayList<Order>();
        edits.apply((sheet, range) -> suggested.add(suggestion(false)));
        suggested.forEach(order -> ask.apply(order).ifPresent(this::sort));
    }

    /** Sorts in a given way. */
    public void sort(Order order) {
        edits.apply((sheet, range) -> sort(sheet, order));
    }

    private void sort(Sheet sheet, Order order) {
        if (order.cells.height() < (order.headed ? 3 : 2)) {
            throw new IllegalArgumentException("Select a cell in the rows to sort first.");
        }
        var rows = new Range(order.cells.first().moved(order.headed ? 1 : 0, 0), order.cells.last());
        calculation.require(sheet, rows);
        sheet.filled(rows).forEach(rows, (row, column, content) -> {
            var cell = new Address(row, column);
            if (sheet.data().contents().get(cell) == null) {
                Range spill = sheet.spill(cell).orElseThrow();
                if (spill.height() > 1 || !rows.contains(spill)) {
                    throw new IllegalArgumentException("The formula in " + spill.first() + " fills " + spill
                            + ", so those cells cannot be sorted. Put SORT around it, or paste its values first.");
                }
            }
        });
        viewState
                .workbook()
                .edit(
                        "Sort " + rows,
                        book -> Sorting.apply(
                                book,
                                new SheetRange(sheet.id(), rows),
                                row -> sheet.value(new Address(row, order.column)),
                                order.descending));
        viewState.select(new CellSelection(
                order.cells.first(),
                order.cells.last(),
                order.cells.contains(viewState.active()) ? viewState.active() : order.cells.first()));
    }

    /** Returns the likeliest way to sort. Cells of one column take the rest of their rows along, so that no record is torn apart. */
    private Order suggestion(boolean descending) {
        Grid<Content> filled =
                calculation.filled(viewState.sheet(), viewState.selection().range());
        Range selected = ViewState.used(viewState.selection().range(), filled.extent());
        Range cells = selected;
        if (selected.width() == 1) {
            Range block = withoutTotals(block(selected, filled));
            boolean someRows = selected.height() > 1 && !viewState.selection().isWholeColumns();
            cells = someRows
                    ? Range.of(
                            selected.first().row(),
                            block.first().column(),
                            selected.last().row(),
                            block.last().column())
                    : block;
        }
        int column = Math.max(
                cells.first().column(),
                Math.min(cells.last().column(), viewState.active().column()));
        calculation.require(viewState.sheet(), cells);
        return new Order(cells, isHeaded(cells), column, descending);
    }

    /** Returns a column's heading, or else its letters. */
    public String nameOf(int column, Range cells, boolean headed) {
        String heading = headed
                ? RowLayout.oneLine(
                        viewState.sheet().text(new Address(cells.first().row(), column)))
                : "";
        return heading.isBlank() ? "Column " + Address.columnName(column) : heading;
    }

    /** Grows a range until only empty cells lie around it. */
    private static Range block(Range start, Grid<Content> contents) {
        Range block = start;
        for (Range before = null; !block.equals(before); ) {
            before = block;
            var around = new Range(block.first().moved(-1, -1), block.last().moved(1, 1));
            for (Shift.Axis axis : Shift.Axis.values()) {
                for (Address corner : List.of(around.first(), around.last())) {
                    int line = axis.of(corner);
                    boolean inside = line >= axis.of(before.first()) && line <= axis.of(before.last());
                    if (!inside
                            && !contents.isEmpty(
                                    new Range(axis.with(around.first(), line), axis.with(around.last(), line)))) {
                        block = block.span(Range.of(axis.with(block.first(), line)));
                    }
                }
            }
        }
        return block;
    }

    /** A last row with a formula of its own over the cells above it holds totals. */
    private Range withoutTotals(Range block) {
        SheetData sheet = viewState.sheet().data();
        int row = block.last().row();
        boolean totals = block.height() > 2
                && IntStream.rangeClosed(block.first().column(), block.last().column())
                        .mapToObj(column -> new Address(row, column))
                        .filter(cell -> !(sheet.content(cell) instanceof Content.Constant)
                                && !sheet.content(cell)
                                        .input(cell)
                                        .equals(sheet.content(cell.moved(-1, 0)).input(cell)))
                        .anyMatch(cell -> {
                            String input = sheet.content(cell).input(cell);
                            return input.contains("SUBTOTAL(")
                                    || Mention.in(input).stream()
                                            .map(Mention::target)
                                            .anyMatch(target -> target.sheets() == null
                                                    && target.range().height() > 1
                                                    && target.range().contains(cell.moved(-1, 0)));
                        });
        return totals ? new Range(block.first(), block.last().moved(-1, 0)) : block;
    }

    /** A first row of texts holds headings if the row under it has another kind of value or another font, or it is the top row of a wide list. */
    private boolean isHeaded(Range cells) {
        Sheet sheet = viewState.sheet();
        List<Address> top = IntStream.rangeClosed(
                        cells.first().column(), cells.last().column())
                .mapToObj(column -> new Address(cells.first().row(), column))
                .filter(cell -> !sheet.value(cell).equals(Value.BLANK))
                .toList();
        return cells.height() > 1
                && !top.isEmpty()
                && top.stream().allMatch(cell -> sheet.value(cell) instanceof Value.Text)
                && ((cells.first().row() == 0 && cells.width() > 1)
                        || top.stream().anyMatch(cell -> {
                            Address below = cell.moved(1, 0);
                            return !(sheet.value(below) instanceof Value.Text
                                            || sheet.value(below).equals(Value.BLANK))
                                    || !sheet.data()
                                            .style(cell)
                                            .font()
                                            .equals(sheet.data().style(below).font());
                        }));
    }
}
