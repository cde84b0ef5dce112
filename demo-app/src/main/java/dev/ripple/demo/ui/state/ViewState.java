package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;

/** Where the user is in a workbook: the sheet on show, how it is scrolled and what is selected. All of it is tracked. */
public final class ViewState {
    /** The height of a row, in pixels. */
    public static final int ROW_HEIGHT = 24;

    private final Workbook workbook;
    private final double digitWidth;
    private final IntVar wantedSheet;
    private final Signal<Sheet> sheet;
    private final Var<CellSelection> selection =
            Var.of(CellSelection.of(Address.A1)).named("selection");
    private final Var<Map<Integer, Integer>> draggedWidths = Var.of(Map.of());
    private final DoubleVar width = DoubleVar.of(0);
    private final DoubleVar height = DoubleVar.of(0);
    private final Signal<Address> extent;
    private final Axis rows;
    private final Axis columns;
    private final Map<Integer, View> left = new HashMap<>();

    /** How a sheet was when the user left it. */
    private record View(CellSelection selection, double down, double across) {}

    /** Takes the width of a digit in pixels, which is what the widths of columns count. */
    ViewState(Workbook workbook, Sheet first, double digitWidth) {
        this.workbook = workbook;
        this.digitWidth = digitWidth;
        wantedSheet = IntVar.of(first.id());
        sheet = Signal.computed(() -> sheets().stream()
                .filter(each -> each.id() == wantedSheet.getAsInt())
                .findFirst()
                .orElseGet(() -> sheets().get(sheets().size() - 1)));
        extent = Signal.computed(() -> sheet().data().contents().extent());
        Signal<Set<Integer>> hiddenRows =
                Signal.computed(() -> sheet().layout().hiddenRows().all());
        rows = new Axis(hiddenRows.map(ViewState::rowLines), height::getAsDouble, () -> extent().row());
        columns = new Axis(Signal.computed(this::columnLines), width::getAsDouble, () -> extent().column());
    }

    private static LineSizes rowLines(Set<Integer> hidden) {
        var sizes = new TreeMap<Integer, Integer>();
        hidden.forEach(row -> sizes.put(row, 0));
        return new LineSizes(Address.ROWS, ROW_HEIGHT, sizes);
    }

    private LineSizes columnLines() {
        SheetLayout layout = sheet().layout();
        var sizes = new TreeMap<Integer, Integer>();
        layout.columns().sizes().forEach((column, characters) -> sizes.put(column, pixels(characters)));
        sizes.putAll(draggedWidths.get());
        return new LineSizes(Address.COLUMNS, pixels(layout.columns().usualSize()), sizes);
    }

    private int pixels(double characters) {
        return (int) Math.round(characters * digitWidth);
    }

    double characters(double pixels) {
        return pixels / digitWidth;
    }

    /** Returns the workbook. */
    public Workbook workbook() {
        return workbook;
    }

    /** Returns the sheets that have a tab. A file that hides them all gets tabs for all. */
    public List<Sheet> sheets() {
        List<Sheet> visible = workbook.sheets().stream()
                .filter(each -> !each.layout().hidden())
                .toList();
        return visible.isEmpty() ? workbook.sheets() : visible;
    }

    /** Returns the sheet on show. */
    public Sheet sheet() {
        return sheet.get();
    }

    /** Returns the selection on that sheet. */
    public CellSelection selection() {
        return selection.get();
    }

    /** Returns the cell that typing goes into. */
    public Address active() {
        return selection().active();
    }

    /** Returns the rows. */
    public Axis rows() {
        return rows;
    }

    /** Returns the columns. */
    public Axis columns() {
        return columns;
    }

    Axis axis(Direction direction) {
        return direction.isVertical() ? rows : columns;
    }

    /** Returns the last row and the last column that hold anything. */
    Address extent() {
        return extent.get();
    }

    /** Returns the cells in view. */
    public Range inView() {
        return Range.of(rows.first(), columns.first(), rows.last(), columns.last());
    }

    /** Says how many pixels there are to show cells in. */
    public void fitInto(DoubleSupplier across, DoubleSupplier down) {
        width.define(across::getAsDouble);
        height.define(down::getAsDouble);
    }

    /** Shows some columns at other widths, in pixels, while they are being dragged. */
    public void previewWidths(Map<Integer, Integer> widths) {
        draggedWidths.set(widths);
    }

    void select(CellSelection next) {
        selection.set(next);
    }

    /** Shows a sheet as it was left. */
    void show(Sheet next) {
        Signals.batch(() -> {
            left.put(sheet().id(), new View(selection(), rows.offset(), columns.offset()));
            View view = left.getOrDefault(next.id(), new View(CellSelection.of(Address.A1), 0, 0));
            wantedSheet.set(next.id());
            selection.set(view.selection);
            rows.startAt(view.down);
            columns.startAt(view.across);
        });
    }

    /** Selects a place and scrolls to its first cell. Returns false if its sheet is hidden. */
    boolean goTo(SheetRange place) {
        Sheet target = workbook.sheet(place.sheetId());
        boolean reachable = sheets().contains(target);
        if (reachable) {
            Signals.batch(() -> {
                show(target);
                Range range = place.range();
                Address active = new Address(
                        range.height() == Address.ROWS
                                ? rows.first()
                                : range.first().row(),
                        range.width() == Address.COLUMNS
                                ? columns.first()
                                : range.first().column());
                select(new CellSelection(range.first(), range.last(), active));
                reveal(active);
            });
        }
        return reachable;
    }

    void reveal(Address cell) {
        Signals.batch(() -> {
            rows.reveal(cell.row());
            columns.reveal(cell.column());
        });
    }

    /** Returns the part of a range that lies before the end of what the sheet holds, or else its first cell. */
    static Range used(Range range, Address extent) {
        return range.overlap(new Range(Address.A1, extent)).orElse(Range.of(range.first()));
    }
}
