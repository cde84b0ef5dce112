package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.DefinedName;
import dev.ripple.demo.sheet.book.Difference;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.SheetOperations;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.TableOperations;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.history.History;
import dev.ripple.signals.history.SavePoint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A {@link WorkbookData} brought to life: every formula is a Ripple signal. It keeps no list of dependents and looks for no
 * cycles, as reading a value is all it takes. Like its signals, it belongs to one thread at a time.
 *
 * <p>The book is one Var, which a {@link History} tracks. After an edit or an undo, the cells that differ between the old
 * book and the new are written to their signals. Edits may be batched, but not made in a transaction.
 */
public final class Workbook {
    private final Var<WorkbookData> book;
    private final WorkbookSignals shared;

    /** Empty until the first edit or save, as loading its classes is a tenth of a short calculation. */
    private final Var<Optional<History>> history =
            Var.of(Optional.<History>empty()).named("ripple:history");

    private final Map<SheetSignals, Sheet> sheets = new HashMap<>();

    private Workbook(WorkbookData initial, VolatileInputs.Moment moment, boolean calculates) {
        book = Var.of(initial).named("book");
        shared = new WorkbookSignals(initial, new VolatileInputs(moment), calculates);
        Signals.batch(() -> shared.follow(initial));
    }

    private History history() {
        if (history.peek().isEmpty()) {
            // It lasts as long as the workbook, not as long as an effect that happens to make it.
            Signals.runIsolated(() -> history.set(Optional.of(History.of(book))));
        }
        return history.peek().orElseThrow();
    }

    /** Returns a workbook of what {@code book} holds. No formula runs until it is read, and its clock stands still. */
    public static Workbook of(WorkbookData book) {
        return new Workbook(book, VolatileInputs.Moment.present(), true);
    }

    /** Returns a workbook whose formulas never run and read as blank, for saving them quickly without their results. */
    public static Workbook uncalculated(WorkbookData book) {
        return new Workbook(book, VolatileInputs.Moment.present(), false);
    }

    /** Returns all that the workbook holds now, which any thread may read. Undo brings back an equal book. */
    public WorkbookData book() {
        return book.get();
    }

    /**
     * Returns, at once, what makes a workbook with the contents and values that this one has now, on the thread that
     * calls it. A worker can so save all the values while this workbook is being edited.
     */
    public Supplier<Workbook> snapshot() {
        WorkbookData contents = book.peek();
        VolatileInputs.Moment moment = shared.live.moment();
        return () -> new Workbook(contents, moment, true);
    }

    /** Starts the clock and the timers, which need a scheduler, and lets formulas follow the mouse. */
    public void goLive(DoubleSupplier mouseX, DoubleSupplier mouseY) {
        shared.live.start(mouseX, mouseY);
    }

    /** Returns the sheets in their order, hidden ones too. */
    public List<Sheet> sheets() {
        return shared.sheets().stream().map(this::sheet).toList();
    }

    /** Returns the sheet with this name, in any case. */
    public Optional<Sheet> sheet(String name) {
        return shared.sheets(Sheets.of(name)).stream().map(this::sheet).findFirst();
    }

    /** Returns the sheet whose data has, or once had, this id. */
    public Sheet sheet(int id) {
        return sheet(shared.cells(id));
    }

    private Sheet sheet(SheetSignals cells) {
        return sheets.computeIfAbsent(cells, absent -> new Sheet(this, cells));
    }

    /**
     * Adds an empty sheet and returns it.
     *
     * @throws IllegalArgumentException if the name is taken, or Excel would refuse it
     */
    public Sheet addSheet(String name) {
        int id = book.peek().nextId();
        edit("Add sheet", old -> SheetOperations.add(old, name));
        return sheet(id);
    }

    /**
     * Defines a name for all sheets, as in {@code define("rate", "=Loan!$B$2")}.
     *
     * @throws IllegalArgumentException if the name or the formula is malformed
     */
    public void define(String name, String formula) {
        edit("Define " + name, old -> old.with(old.names().with(DefinedName.of(name, formula))));
    }

    /** Makes any change to the book as one step with this label. If {@code change} throws, nothing changes. */
    public void edit(String label, UnaryOperator<WorkbookData> change) {
        WorkbookData next = TableOperations.follow(book.peek(), change.apply(book.peek()));
        if (!next.equals(book.peek())) {
            follow(() -> history().step(label, () -> book.set(next)));
        }
    }

    /** Takes back the last edit, if there is one, and returns where the book has changed. */
    public Optional<SheetRange> undo() {
        return travel(history()::undo);
    }

    /** Makes the last edit that was taken back again, if there is one, and returns where the book has changed. */
    public Optional<SheetRange> redo() {
        return travel(history()::redo);
    }

    /** Tells whether any edit lies between now and the last save, or else the start. */
    public boolean isModified() {
        return history.get().filter(steps -> steps.dirty().getAsBoolean()).isPresent();
    }

    /** Returns the present state, to be marked as saved once a save that starts now has succeeded. */
    public SavePoint savePoint() {
        return history().savePoint();
    }

    /** Returns the label of the edit that {@link #undo} would take back. */
    public Optional<String> undoLabel() {
        return history.get()
                .filter(steps -> steps.canUndo().getAsBoolean())
                .map(steps -> steps.undoLabel().get());
    }

    /** Returns the label of the edit that {@link #redo} would make again. */
    public Optional<String> redoLabel() {
        return history.get()
                .filter(steps -> steps.canRedo().getAsBoolean())
                .map(steps -> steps.redoLabel().get());
    }

    private Optional<SheetRange> travel(Runnable step) {
        WorkbookData before = book.peek();
        follow(step);
        return Difference.between(before, book.peek());
    }

    /** Draws new random numbers, as every edit does. Nothing else can be out of date. */
    public void recalculate() {
        follow(() -> {});
    }

    private void follow(Runnable change) {
        Signals.batch(() -> {
            change.run();
            shared.activity.noteEdit();
            shared.live.drawAgain();
            shared.follow(book.peek());
        });
    }

    /** Returns the count of edits and of the formulas that they ran. */
    public Activity activity() {
        return shared.activity;
    }

    /**
     * Returns the cells that a node of this workbook stands for, going by its name. It is the node of that cell's or
     * that range's values. What is worked out on the way, such as an index for lookups, stands for none.
     */
    public Optional<SheetRange> placeOf(NodeView node) {
        return Target.parse(node.name()).flatMap(target -> {
            Sheets named = target.sheets();
            Optional<Integer> id = named == null
                    ? Optional.of(0)
                    : shared.current().sheet(named.first()).map(SheetData::id);
            return id.map(sheetData -> new SheetRange(sheetData, target.range()));
        });
    }

    /** Tells whether a node is the clock, a timer, the mouse or the seed that formulas read. */
    public boolean isLive(NodeView node) {
        return shared.live.owns(node);
    }

    /** Reads every formula once, so that later reads cost only what has changed since. */
    public void evaluate() {
        for (Sheet sheet : sheets()) {
            sheet.data().contents().forEach(Range.ALL, (row, column, content) -> sheet.value(new Address(row, column)));
        }
    }
}
