package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;

/** Takes single values from operands that may have many. */
final class Operands {
    private static final Value NO_INTERSECTION = ErrorCode.VALUE.because(
            "A range is used where one value is needed, and has no cell in this row or column. Did you mean SUM?");
    private static final Value PAST_THE_END = ErrorCode.NOT_AVAILABLE.because("The arrays differ in size.");

    private Operands() {}

    /** Returns a range's cell in the formula's own row or column, or an array's first value. */
    static Value single(Operand operand, Site site) {
        if (!(operand instanceof Area area)) {
            return element(operand, 0, 0);
        }
        int row = area.height() == 1 ? 0 : site.row() - area.range().first().row();
        int column =
                area.width() == 1 ? 0 : site.column() - area.range().first().column();
        return row >= 0 && row < area.height() && column >= 0 && column < area.width()
                ? area.get(row, column)
                : NO_INTERSECTION;
    }

    /** Returns the value at a place of an array's result. A single row, column or value repeats to fill it. */
    static Value element(Operand operand, int row, int column) {
        if (!(operand instanceof Table table)) {
            return operand instanceof Value value ? value : NO_INTERSECTION;
        }
        int down = table.height() == 1 ? 0 : row;
        int across = table.width() == 1 ? 0 : column;
        return down < table.height() && across < table.width() ? table.get(down, across) : PAST_THE_END;
    }

    /** Readies an operand for having all its elements read. */
    static Operand values(Operand operand) {
        if (operand instanceof Area area) {
            return area.range().isCell() ? area.get(0, 0) : area.whole();
        }
        return operand;
    }

    static int height(Operand operand) {
        return operand instanceof Table table ? table.height() : 1;
    }

    static int width(Operand operand) {
        return operand instanceof Table table ? table.width() : 1;
    }
}
