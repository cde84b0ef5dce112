package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.book.Copying;
import dev.ripple.demo.sheet.book.Formatting;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.SheetDisplay;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.NumberFormat;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The commands that change the selected cells, and undo. Each enters the draft first, and says why if it is refused. */
public final class EditActions {
    private final ViewState viewState;
    private final Editor editor;
    private final Navigator navigator;
    private final Messages messages;
    private final ShownValues values;

    EditActions(ViewState viewState, Editor editor, Navigator navigator, Messages messages, ShownValues values) {
        this.values = values;
        this.viewState = viewState;
        this.editor = editor;
        this.navigator = navigator;
        this.messages = messages;
    }

    /** Runs an edit of the sheet on show and its selected range, and tells whether the model took it. */
    boolean apply(BiConsumer<Sheet, Range> edit) {
        return editor.commit()
                && messages.attempt(() ->
                        edit.accept(viewState.sheet(), viewState.selection().range()));
    }

    /** Empties the cells. */
    public void clear() {
        apply((sheet, range) -> sheet.clear(range));
    }

    /** Copies the first row down or the first column to the right. A single one is filled from that before it. */
    public void fill(Direction direction) {
        Shift.Axis axis = direction.axis();
        apply((sheet, range) -> {
            int first = axis.of(range.first());
            int line = first == axis.of(range.last())
                    ? viewState.axis(direction).lines().next(first, -1)
                    : first;
            var source = new Range(axis.with(range.first(), line), axis.with(range.last(), line));
            sheet.editShown(
                    direction.isVertical() ? "Fill down" : "Fill right",
                    data -> range.contains(source)
                            ? Copying.fillWithCopies(data, source, range)
                            : Copying.paste(data, range, data, source));
        });
    }

    /** Returns the selection extended along one axis, as far as the fill handle is dragged. */
    public Range fillRange(Address reached) {
        Range range = viewState.selection().range();
        Range both = range.span(Range.of(reached));
        Shift.Axis across =
                both.height() - range.height() >= both.width() - range.width() ? Shift.Axis.COLUMNS : Shift.Axis.ROWS;
        return range.span(Range.of(across.with(reached, across.of(range.first()))));
    }

    /** Continues the selected cells over a range that holds them, and selects that. */
    public void fillOver(Range whole) {
        if (!whole.equals(viewState.selection().range()) && apply((sheet, range) -> sheet.fill(range, whole))) {
            viewState.select(new CellSelection(whole.first(), whole.last(), viewState.active()));
        }
    }

    /** Fills down for as long as the column on the left, or else that on the right, goes on, up to any filled cell. */
    public void fillAlongside() {
        Range range = viewState.selection().range();
        SheetData sheetData = viewState.sheet().data();
        int bottom = range.last().row();
        int limit = IntStream.rangeClosed(range.first().column(), range.last().column())
                .map(column -> sheetData.contents().nearest(Math.min(bottom + 1, Address.ROWS - 1), column, 1) - 1)
                .filter(row -> row >= 0)
                .min()
                .orElse(Address.ROWS);
        Stream.of(range.last().moved(0, -range.width()), range.last().moved(0, 1))
                .filter(beside -> !range.contains(beside) && values.isFilled(beside.moved(1, 0)))
                .findFirst()
                .map(beside ->
                        Math.min(limit, navigator.farEnd(beside, Direction.DOWN).row()))
                .ifPresent(row -> fillOver(
                        range.span(Range.of(new Address(row, range.last().column())))));
    }

    /** Returns the way that a key inserts and deletes: columns if whole ones are selected, or else rows. */
    public Shift.Axis selectedAxis() {
        return viewState.selection().isWholeColumns() ? Shift.Axis.COLUMNS : Shift.Axis.ROWS;
    }

    /** Inserts as many rows or columns as are selected. */
    public void insert(Shift.Axis axis) {
        apply((sheet, range) -> sheet.shift(Shift.insert(axis, range)));
    }

    /** Deletes the rows or columns of the selection. */
    public void delete(Shift.Axis axis) {
        apply((sheet, range) -> sheet.shift(Shift.delete(axis, range)));
    }

    /** Gives the cells a number format. */
    public void format(NumberFormat format) {
        apply((sheet, range) -> sheet.format(range, format));
    }

    /** Tells whether the active cell's font has an emphasis. It is tracked. */
    public boolean has(CellFont.Emphasis emphasis) {
        return viewState.sheet().data().style(viewState.active()).font().has(emphasis);
    }

    /** Switches an emphasis on for the cells, or off if the active one has it. */
    public void toggle(CellFont.Emphasis emphasis) {
        apply((sheet, range) -> sheet.editShown(
                "Format " + range, data -> Formatting.emphasise(data, range, emphasis, !has(emphasis))));
    }

    /** Freezes the rows above the active cell and the columns before it, or unfreezes them if any are frozen. */
    public void toggleFrozen() {
        apply((sheet, range) -> {
            SheetDisplay old = sheet.layout().display();
            boolean freezes = old.frozen().equals(Address.A1);
            if (freezes && range.first().equals(Address.A1)) {
                throw new IllegalArgumentException(
                        "Select the first cell that is to scroll, such as A2 to freeze the first row.");
            }
            var next = new SheetDisplay(
                    old.usualStyle(), freezes ? range.first() : Address.A1, old.gridLines(), old.hidden());
            sheet.edit(
                    freezes ? "Freeze panes" : "Unfreeze panes",
                    data -> data.with(data.layout().with(next)));
        });
    }

    /** Gives the cells the active one's format, with one decimal more for 1 and one fewer for -1. */
    public void changeDecimals(int change) {
        apply((sheet, range) -> {
            ShownValues.Shown active = values.at(viewState.active());
            sheet.format(range, Formats.withDecimals(active.format(), active.value(), change));
        });
    }

    /** Takes back the last edit, and shows where it was. While something is being typed, it drops that instead. */
    public void undo() {
        viewState
                .workbook()
                .undoLabel()
                .ifPresentOrElse(label -> travel(viewState.workbook()::undo, "Undid ", label), editor::cancel);
    }

    /** Makes the last edit that was taken back again, and shows where. */
    public void redo() {
        viewState.workbook().redoLabel().ifPresent(label -> travel(viewState.workbook()::redo, "Redid ", label));
    }

    private void travel(Supplier<Optional<SheetRange>> step, String verb, String label) {
        if (editor.isEditing()) {
            editor.cancel();
        } else {
            messages.attempt(() -> step.get().ifPresent(viewState::goTo), () -> verb + inSentence(label));
        }
    }

    /** Returns the label of an edit as it reads after another word. */
    public static String inSentence(String label) {
        return label.isEmpty() ? "" : Character.toLowerCase(label.charAt(0)) + label.substring(1);
    }

    /** Draws new random numbers. */
    public void recalculate() {
        if (editor.commit()) {
            messages.attempt(viewState.workbook()::recalculate, () -> "Recalculated");
        }
    }
}
