package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;

/** Takes single values, tables and parts from operands. */
final class Operands {
    private static final Value NO_INTERSECTION = ErrorCode.VALUE.because(
            "A range is used where one value is needed, and has no cell in this row or column. Did you mean SUM?");
    static final Value PAST_THE_END = ErrorCode.NOT_AVAILABLE.because("The arrays differ in size.");

    private Operands() {}

    /** Returns a range's cell in the formula's own row or column, or an array's first value. */
    static Value single(Operand operand, EvalContext context) {
        if (!(operand instanceof Area area)) {
            return element(operand, 0, 0);
        }
        return area.range().isCell() ? area.get(0, 0) : element(beside(area, context), 0, 0);
    }

    /** Returns a range's cell in the formula's own row or column, as a reference, or an error. */
    static Operand beside(Area area, EvalContext context) {
        int row = area.height() == 1 ? 0 : context.row() - area.range().first().row();
        int column =
                area.width() == 1 ? 0 : context.column() - area.range().first().column();
        return row >= 0 && row < area.height() && column >= 0 && column < area.width()
                ? part(area, row, column, 1, 1)
                : NO_INTERSECTION;
    }

    /** Returns the value at a place of an array's result. A single row, column or value repeats to fill it. */
    static Value element(Operand operand, int row, int column) {
        if (operand instanceof Value value) {
            return value;
        }
        if (!(operand instanceof Table table)) {
            return operand instanceof Lambda ? Lambda.NO_VALUE : NO_INTERSECTION;
        }
        int down = table.height() == 1 ? 0 : row;
        int across = table.width() == 1 ? 0 : column;
        return down < table.height() && across < table.width() ? table.get(down, across) : PAST_THE_END;
    }

    /** Readies an operand for having all its elements read: the result is a value or a {@link Matrix}. */
    static Operand values(Operand operand) {
        return operand instanceof Table table && size(table) > 1 ? Matrix.copyOf(table) : element(operand, 0, 0);
    }

    /** Takes a single value for a table of one, and fails with an error. */
    static Table table(Operand operand) {
        require(!(operand instanceof Union), ErrorCode.VALUE, "One range is needed here, not several.");
        Failure.raise(operand instanceof Lambda ? Lambda.NO_VALUE : null);
        return Failure.unlessError(operand) instanceof Value value ? Matrix.holding(value) : (Table) operand;
    }

    static Matrix matrix(Operand operand) {
        return Matrix.copyOf(table(operand));
    }

    /** Returns the ranges of a union, or else the operand alone. */
    static List<? extends Operand> parts(Operand operand) {
        return operand instanceof Union union
                ? union.areas()
                : List.of(operand instanceof Lambda ? Lambda.NO_VALUE : operand);
    }

    /** Returns a part of a table. That of a range is a range, and no cell is read. */
    static Table part(Table table, int top, int left, int height, int width) {
        if (table instanceof Area area) {
            return part(area, top, left, height, width);
        }
        Matrix whole = matrix(table);
        return Matrix.of(
                height,
                width,
                Math.max(1, Math.min(height, whole.storedRows() - top)),
                Math.max(1, Math.min(width, whole.storedColumns() - left)),
                (row, column) -> whole.get(top + row, left + column));
    }

    /** Returns cells by their distance from a range's corner. They stop at the sheet's edge. */
    static Area part(Area area, int top, int left, int height, int width) {
        Address corner = area.range().first().moved(top, left);
        return area.at(new Range(corner, corner.moved(height - 1, width - 1)));
    }

    static long size(Table table) {
        return (long) table.height() * table.width();
    }

    static boolean sameShape(Table one, Table other) {
        return one.height() == other.height() && one.width() == other.width();
    }

    static boolean isVector(Table table) {
        return table.height() == 1 || table.width() == 1;
    }
}
