package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.demo.ui.state.CellText.Mark;
import java.util.EnumSet;
import java.util.Set;

/** The values of the sheet on show, as the window reads them. All of it is tracked. */
final class ShownValues {
    private final ViewState viewState;
    private final int revisionAtStart;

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

    boolean isFilled(Address cell) {
        return viewState.sheet().data().contents().get(cell) != null;
    }

    Shown at(Address cell) {
        Sheet sheet = viewState.sheet();
        Value value = sheet.value(cell);
        Set<Mark> marks = EnumSet.noneOf(Mark.class);
        if (value instanceof Value.Fault) {
            marks.add(Mark.FAULT);
        }
        if (sheet.obstacle(cell).isPresent()) {
            marks.add(Mark.KEPT);
        }
        // Opening the workbook is no edit.
        if (viewState.workbook().activity().revision() != revisionAtStart && sheet.recomputed(cell)) {
            marks.add(Mark.RECOMPUTED);
        }
        return new Shown(
                value,
                sheet.data().format(cell),
                isCycle(value) && cell.equals(viewState.active())
                        ? value.text() + " " + ((Value.Fault) value).reason()
                        : sheet.text(cell),
                marks);
    }

    private static boolean isCycle(Value value) {
        return value instanceof Value.Fault fault && fault.code() == ErrorCode.CYCLE;
    }
}
