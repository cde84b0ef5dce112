package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Deferred;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Knows whether the window is waiting for formulas, and keeps the commands that need their values from freezing it. */
public final class Calculation {
    /** The slices, of a few milliseconds each, that the first frame after a change waits for. */
    private static final int SLICES_BEFORE_FRAME = 5;
    /** The slices that a command waits for. */
    private static final int SLICES_BEFORE_COMMAND = 100;

    private final ViewState viewState;
    private final List<Deferred<?>> others = new ArrayList<>();
    private final Var<Optional<Request>> request = Var.of(Optional.empty());
    private final BooleanSignal waiting;
    private int unfinishedRevision = -1;

    /** Cells that a command has asked for. The next edit ends the request. */
    private record Request(SheetRange place, Deferred<?> cells, int revision) {}

    Calculation(ViewState viewState, ShownValues values) {
        this.viewState = viewState;
        waiting = BooleanSignal.computed(() -> {
            // Each of these is read every time, as it is only worked on while it is observed.
            long pending = Stream.concat(
                            others.stream(),
                            request.get().filter(asked -> asked.revision == revision()).map(Request::cells).stream())
                    .filter(each -> each.pending().getAsBoolean())
                    .count();
            return pending > 0
                    || viewState.rows().inView().stream()
                            .anyMatch(row -> viewState.columns().inView().stream()
                                    .anyMatch(column -> values.isWaiting(new Address(row, column))));
        });
    }

    private int revision() {
        return viewState.workbook().activity().revision();
    }

    /** Returns a signal that works something out from cells in slices, and counts as waited for until it has. */
    <T> Deferred<T> defer(Supplier<T> formula, T initial) {
        Deferred<T> deferred = Deferred.of(Signal.computed(formula), initial);
        others.add(deferred);
        return deferred;
    }

    /** Returns whether anything on show is still being calculated. */
    public BooleanSignal waiting() {
        return waiting;
    }

    /** Gives a change a moment to be calculated, so that a small one shows whole in the frame that is about to be drawn. */
    public void beforeFrame() {
        if (revision() != unfinishedRevision) {
            runSlices(SLICES_BEFORE_FRAME, waiting);
        }
        unfinishedRevision = waiting.getAsBoolean() ? revision() : -1;
    }

    private static void runSlices(int most, BooleanSignal pending) {
        for (int slice = 0; slice < most && pending.getAsBoolean(); slice++) {
            Deferred.runSlice();
        }
    }

    /**
     * Calculates the formulas of a range, so that a command can read them without waiting.
     *
     * @throws IllegalArgumentException if that takes more than a moment. It goes on meanwhile.
     */
    void require(Sheet sheet, Range range) {
        var place = new SheetRange(sheet.id(), range);
        Request asked = request.get()
                .filter(last -> last.place.equals(place) && last.revision == revision())
                .orElseGet(() -> new Request(place, calculate(sheet, range), revision()));
        request.set(Optional.of(asked));
        runSlices(SLICES_BEFORE_COMMAND, asked.cells.pending());
        if (asked.cells.pending().getAsBoolean()) {
            throw new IllegalArgumentException(
                    "These cells are still being calculated. Try again once the status bar no longer says so, or press Esc.");
        }
        abandon();
    }

    private static Deferred<?> calculate(Sheet sheet, Range range) {
        Signal<Boolean> formulas = Deferred.inSteps(
                () -> {
                    var cells = new ArrayDeque<Address>();
                    sheet.data().contents().forEach(range, (row, column, content) -> {
                        if (!(content instanceof Content.Constant)) {
                            cells.add(new Address(row, column));
                        }
                    });
                    return cells;
                },
                cells -> {
                    // A step may be interrupted at this read, so the cell is removed only after it.
                    Optional.ofNullable(cells.peek()).ifPresent(sheet::value);
                    return cells.poll() != null;
                },
                cells -> true);
        return Deferred.of(
                Signal.computed(() -> formulas.get() && sheet.filled(range).isEmpty(range)), false);
    }

    /** Returns the sheet's filled cells, with the spills that touch a range unless those take more than a moment. */
    Grid<Content> filled(Sheet sheet, Range range) {
        Optional<Request> earlier = request.get();
        Deferred<Grid<Content>> filled = Deferred.of(
                Signal.computed(() -> sheet.filled(range)), sheet.data().contents());
        request.set(Optional.of(new Request(new SheetRange(sheet.id(), range), filled, revision())));
        runSlices(SLICES_BEFORE_COMMAND, filled.pending());
        Grid<Content> found = filled.get();
        request.set(earlier);
        return found;
    }

    /** Stops calculating what only a command has asked for. */
    public void abandon() {
        request.set(Optional.empty());
    }
}
