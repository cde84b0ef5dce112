package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.demo.ui.state.CellText.Mark;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.async.Deferred;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The values of the sheet on show, as the window reads them. Each calculated cell is read through a {@link Deferred} of its
 * own, so no read waits for a formula, and a quick cell does not wait for a slow one. All of it is tracked.
 */
final class ShownValues {
    private final ViewState viewState;
    private final int revisionAtStart;
    private final Function<Key, Deferred<Result>> results = Signals.family(key -> Deferred.of(
            Signal.computed(() -> new Result(key.sheet.value(key.cell), key.sheet.spill(key.cell))), Result.NONE));

    private record Key(Sheet sheet, Address cell) {}

    private record Result(Value value, Optional<Range> spill) {
        static final Result NONE = new Result(Value.BLANK, Optional.empty());
    }

    /** A value, with the text that its format makes of it. */
    record Shown(Value value, NumberFormat format, String text, Set<Mark> marks) {
        /** The active cell shows the path of a cycle, which runs over other cells as text does. */
        boolean isText() {
            return value instanceof Value.Text || isCycle(value);
        }
    }

    ShownValues(ViewState viewState) {
        this.viewState = viewState;
        revisionAtStart = viewState.workbook().activity().revision();
    }

    private Optional<Deferred<Result>> result(Address cell) {
        Sheet sheet = viewState.sheet();
        return sheet.isCalculated(cell) ? Optional.of(results.apply(new Key(sheet, cell))) : Optional.empty();
    }

    boolean isFilled(Address cell) {
        return viewState.sheet().data().contents().get(cell) != null
                || spill(cell).isPresent();
    }

    boolean isWaiting(Address cell) {
        return result(cell).filter(result -> result.pending().getAsBoolean()).isPresent();
    }

    /** Returns the cells of the spill that starts in a cell or fills it. */
    Optional<Range> spill(Address cell) {
        return result(cell).flatMap(result -> result.get().spill);
    }

    Shown at(Address cell) {
        Sheet sheet = viewState.sheet();
        SheetData data = sheet.data();
        Value value = result(cell)
                .map(result -> result.get().value)
                .orElseGet(
                        () -> data.content(cell) instanceof Content.Constant constant ? constant.value() : Value.BLANK);
        NumberFormat format = data.format(cell, spill(cell).map(Range::first).orElse(cell));
        String text = format.format(value, viewState.workbook().book().from1904());
        Set<Mark> marks = EnumSet.noneOf(Mark.class);
        if (value instanceof Value.Fault fault) {
            marks.add(Mark.FAULT);
            text = isCycle(value) && cell.equals(viewState.active()) ? text + " " + fault.reason() : text;
        }
        if (sheet.obstacle(cell).isPresent()) {
            marks.add(Mark.KEPT);
        }
        if (isWaiting(cell)) {
            marks.add(Mark.WAITING);
            text = value.equals(Value.BLANK) ? "…" : text;
        } else if (hasJustRun(sheet, cell)) {
            marks.add(Mark.RECOMPUTED);
        }
        return new Shown(value, format, text, marks);
    }

    /** Opening the workbook is no edit. The cell is up to date, and a tracked read of it would make the next edit wait for it. */
    private boolean hasJustRun(Sheet sheet, Address cell) {
        return sheet.isCalculated(cell)
                && viewState.workbook().activity().revision() != revisionAtStart
                && Signals.untracked(() -> sheet.recomputed(cell));
    }

    private static boolean isCycle(Value value) {
        return value instanceof Value.Fault fault && fault.code() == ErrorCode.CYCLE;
    }
}
