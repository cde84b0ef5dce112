package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;
import static dev.ripple.demo.sheet.functions.SheetFunction.logical;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;
import static dev.ripple.demo.sheet.functions.SheetFunction.textual;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Functions that make references or tell of them. None reads a cell of its reference, so none makes a cycle by it. */
final class ReferenceFunctions {
    private static final Value NO_FORMULA = ErrorCode.NOT_AVAILABLE.because("The cell has no formula.");

    private ReferenceFunctions() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "INDEX" -> general(2, 4, ReferenceFunctions::index);
            case "OFFSET" -> general(3, 5, ReferenceFunctions::offset);
            case "INDIRECT" -> general(1, 2, Addresses::indirect);
            case "ADDRESS" -> textual(2, 5, Addresses::address);
            case "ROW" -> general(0, 1, call -> position(call, true));
            case "COLUMN" -> general(0, 1, call -> position(call, false));
            case "ROWS" -> numeric(1, 1, call -> Operands.table(call.array(0)).height());
            case "COLUMNS" ->
                numeric(1, 1, call -> Operands.table(call.array(0)).width());
            case "AREAS" ->
                numeric(
                        1,
                        1,
                        call -> Operands.parts(Failure.unlessError(call.operand(0)))
                                .size());
            case "ISREF" -> logical(1, 1, call -> call.operand(0) instanceof Area || call.operand(0) instanceof Union);
            case "SINGLE" -> general(1, 1, ReferenceFunctions::single);
            case "ANCHORARRAY" -> general(1, 1, call -> call.area(0).spill());
            case "ISFORMULA" -> general(1, 1, call -> formulas(call, text -> new Value.Logical(text != null)));
            case "FORMULATEXT" ->
                general(1, 1, call -> formulas(call, text -> text == null ? NO_FORMULA : new Value.Text(text)));
            case "TRANSPOSE" ->
                general(1, 1, call -> Operands.matrix(call.array(0)).transposedIf(true));
            case "HYPERLINK" -> general(1, 2, ReferenceFunctions::hyperlink);
            default -> null;
        };
    }

    private static Operand single(Call call) {
        Operand operand = call.operand(0);
        return operand instanceof Area area ? Operands.beside(area, call.context()) : Operands.element(operand, 0, 0);
    }

    private static Operand formulas(Call call, Function<@Nullable String, Value> result) {
        Area area = call.area(0);
        return call.inArray() && !area.range().isCell()
                ? Matrix.of(area.height(), area.width(), (row, column) -> result.apply(area.formula(row, column)))
                : result.apply(area.formula(0, 0));
    }

    /** Row or column 0 stands for them all. */
    private static Operand index(Call call) {
        List<? extends Operand> areas = Operands.parts(Failure.unlessError(call.array(0)));
        double first = call.number(1);
        double second = call.number(2);
        int area = call.option(3, 1);
        require(first >= 0 && second >= 0 && area >= 1, ErrorCode.VALUE, "Rows, columns and areas count from 1.");
        require(area <= areas.size(), ErrorCode.REF, "The reference has no such area.");
        Table table = Operands.table(areas.get(area - 1));
        boolean across = table.height() == 1 && call.isOmitted(2);
        int row = across ? 0 : (int) first;
        int column = (int) (across ? first : second);
        boolean needsColumn = call.count() == 2 && row > 0 && table instanceof Area && !Operands.isVector(table);
        require(!needsColumn, ErrorCode.REF, "INDEX needs a row and a column for this range.");
        require(
                row <= table.height() && column <= table.width(),
                ErrorCode.REF,
                "The range has no such row or column.");
        if (table instanceof Matrix && (call.isBroadcast() || (row > 0 && column > 0))) {
            return table.get(Math.max(row - 1, 0), Math.max(column - 1, 0));
        }
        return Operands.part(
                table,
                Math.max(row - 1, 0),
                Math.max(column - 1, 0),
                row == 0 ? table.height() : 1,
                column == 0 ? table.width() : 1);
    }

    /** A negative height or width reaches up or to the left. */
    private static Operand offset(Call call) {
        Area area = call.area(0);
        long top = (long) area.range().first().row() + call.integer(1);
        long left = (long) area.range().first().column() + call.integer(2);
        int height = call.option(3, area.height());
        int width = call.option(4, area.width());
        long bottom = top + height - Integer.signum(height);
        long right = left + width - Integer.signum(width);
        boolean fits = Math.min(Math.min(top, bottom), Math.min(left, right)) >= 0
                && Math.max(top, bottom) < Address.ROWS
                && Math.max(left, right) < Address.COLUMNS;
        require(fits && height != 0 && width != 0, ErrorCode.REF, "OFFSET's range is empty or off the sheet.");
        return area.at(Range.of((int) top, (int) left, (int) bottom, (int) right));
    }

    private static Operand position(Call call, boolean down) {
        if (call.isOmitted(0)) {
            return Value.of((down ? call.context().row() : call.context().column()) + 1);
        }
        Range range = call.area(0).range();
        int first = (down ? range.first().row() : range.first().column()) + 1;
        int count = down ? range.height() : range.width();
        return call.inArray() && count > 1 && !call.isBroadcast()
                ? Matrix.of(down ? count : 1, down ? 1 : count, (row, column) -> Value.of(first + row + column))
                : Value.of(first);
    }

    /** Only gives the text to show. Nothing follows the link. */
    private static Operand hyperlink(Call call) {
        String link = call.text(0);
        return call.count() > 1 ? call.value(1) : new Value.Text(link);
    }
}
