package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.HiddenRows;
import dev.ripple.demo.sheet.book.LineSettings;
import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;

/** Where the user is in a workbook: the sheet on show, how it is scrolled and what is selected. All of it is tracked. */
public final class ViewState {
    /** The height of a row in a workbook that comes from no xlsx file, and of the column headers, in pixels. */
    public static final int ROW_HEIGHT = 24;

    /** With smaller lines all over, a screen would hold too many. */
    private static final int SMALLEST_USUAL = 8;

    private final Workbook workbook;
    private final DoubleSignal digitWidth;
    private final Signal<List<Range>> mergesInView;
    private final IntVar wantedSheet;
    private final Signal<Sheet> sheet;
    private final Var<CellSelection> chosen =
            Var.of(CellSelection.of(Address.A1)).named("selection");
    private final Signal<CellSelection> selection =
            Signal.computed(() -> chosen.get().covering(sheet().layout()));
    private final Var<Map<Integer, Integer>> draggedWidths = Var.of(Map.of());
    private final DoubleVar width = DoubleVar.of(0);
    private final DoubleVar height = DoubleVar.of(0);
    private final Signal<Address> extent;
    private final Axis rows;
    private final Axis columns;
    private final Map<Integer, View> left = new HashMap<>();

    /** How a sheet was when the user left it. */
    private record View(CellSelection selection, double down, double across) {}

    ViewState(Workbook workbook, Sheet first, TextMetrics metrics) {
        this.workbook = workbook;
        digitWidth = DoubleSignal.computed(
                () -> metrics.width("0", sheet().layout().display().usualStyle().font()));
        wantedSheet = IntVar.of(first.id());
        sheet = Signal.computed(() -> sheets().stream()
                .filter(each -> each.id() == wantedSheet.getAsInt())
                .findFirst()
                .orElseGet(() -> sheets().get(sheets().size() - 1)));
        extent = Signal.computed(() -> sheet().data().contents().extent());
        Signal<RowHeights> fitted = Signal.stateful(
                RowHeights.NONE,
                before -> before.after(
                        sheet().data(), column -> pixels(sheet().layout().width(column)), metrics));
        rows = new Axis(
                rowLines(fitted.map(RowHeights::needed)),
                height::getAsDouble,
                () -> extent().row(),
                () -> frozen().row());
        columns = new Axis(
                Signal.computed(this::columnLines),
                width::getAsDouble,
                () -> extent().column(),
                () -> frozen().column());
        mergesInView = Signal.computed(() -> sheet().layout().merges().stream()
                .filter(merge -> merge.last().row() >= rows.first()
                        ? merge.first().row() <= rows.last()
                        : merge.first().row() < frozen().row())
                .toList());
    }

    private Address frozen() {
        return sheet().layout().display().frozen();
    }

    private Signal<LineSizes> rowLines(Signal<Map<Integer, Integer>> fitted) {
        Signal<LineSettings> settings = Signal.computed(() -> sheet().layout().rows());
        Signal<HiddenRows> hidden = Signal.computed(() -> sheet().layout().hiddenRows());
        return Signal.computed(() -> {
            var sizes = new TreeMap<>(fitted.get());
            settings.get().sizes().forEach((row, points) -> sizes.put(row, RowHeights.pixels(points)));
            hidden.get().all().forEach(row -> sizes.put(row, 0));
            return new LineSizes(
                    Address.ROWS,
                    Math.max(SMALLEST_USUAL, RowHeights.pixels(settings.get().usualSize())),
                    sizes);
        });
    }

    private LineSizes columnLines() {
        SheetLayout layout = sheet().layout();
        var sizes = new TreeMap<Integer, Integer>();
        layout.columns().sizes().forEach((column, characters) -> sizes.put(column, pixels(characters)));
        sizes.putAll(draggedWidths.get());
        return new LineSizes(
                Address.COLUMNS,
                Math.max(SMALLEST_USUAL, pixels(layout.columns().usualSize())),
                sizes);
    }

    private int pixels(double characters) {
        return (int) Math.round(Math.max(0, Math.min(SheetLayout.MAX_WIDTH, characters)) * digitWidth.getAsDouble());
    }

    double characters(double pixels) {
        return pixels / digitWidth.getAsDouble();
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

    /** Returns the cells from the first to the last in view, with any that are scrolled under frozen ones. */
    public Range inView() {
        return Range.of(rows.inView().get(0), columns.inView().get(0), rows.last(), columns.last());
    }

    /** Returns the merged cells in the rows that are in view. */
    public List<Range> mergesInView() {
        return mergesInView.get();
    }

    /** Returns the active cell, with all that is merged with it. */
    public Range activeCells() {
        return sheet().layout().merged(active());
    }

    /** Tells whether the selection is one cell, plain or merged. */
    boolean selectsOneCell() {
        return selection().range().equals(activeCells());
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
        chosen.set(next);
    }

    /** Shows a sheet as it was left. */
    void show(Sheet next) {
        Signals.batch(() -> {
            left.put(sheet().id(), new View(selection(), rows.offset(), columns.offset()));
            View view = left.getOrDefault(next.id(), new View(CellSelection.of(Address.A1), 0, 0));
            wantedSheet.set(next.id());
            chosen.set(view.selection);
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
