package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;
import static dev.ripple.demo.sheet.functions.SheetFunction.logical;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that call a LAMBDA for the parts of an array. */
final class LambdaFunctions {
    private static final Value.Fault NESTED =
            ErrorCode.CALC.because("The LAMBDA gives an array where one value is needed.");

    private LambdaFunctions() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "MAP" -> general(2, MANY, LambdaFunctions::map).withLambda();
            case "MAKEARRAY" -> general(3, 3, LambdaFunctions::make).withLambda();
            case "BYROW", "BYCOL" ->
                general(2, 2, call -> byLine(call, name.equals("BYROW"))).withLambda();
            case "REDUCE" -> general(2, 3, LambdaFunctions::reduce).withLambda();
            case "SCAN" -> general(2, 3, LambdaFunctions::scan).withLambda();
            case "ISOMITTED" -> logical(1, 1, call -> Lambda.isOmitted(call.operand(0)));
            default -> null;
        };
    }

    private static Operand map(Call call) {
        int count = call.count() - 1;
        List<Table> arrays =
                IntStream.range(0, count).mapToObj(index -> table(call, index)).toList();
        Function<List<Operand>, Operand> function = call.function(count, count);
        return Matrix.of(
                arrays.stream().mapToInt(Table::height).max().orElse(1),
                arrays.stream().mapToInt(Table::width).max().orElse(1),
                (row, column) -> single(function.apply(arrays.stream()
                        .map(array -> element(array, row, column))
                        .toList())));
    }

    private static Operand make(Call call) {
        int rows = call.integer(0);
        int columns = call.integer(1);
        require(rows >= 1 && columns >= 1, ErrorCode.VALUE, "An array needs at least one row and one column.");
        Function<List<Operand>, Operand> function = call.function(2, 2);
        return Matrix.of(
                rows,
                columns,
                (row, column) -> single(function.apply(List.of(Value.of(row + 1), Value.of(column + 1)))));
    }

    private static Operand byLine(Call call, boolean rows) {
        Table array = table(call, 0);
        Function<List<Operand>, Operand> function = call.function(1, 1);
        return Matrix.of(
                rows ? array.height() : 1,
                rows ? 1 : array.width(),
                (row, column) -> single(function.apply(List.of(
                        Operands.part(array, row, column, rows ? 1 : array.height(), rows ? array.width() : 1)))));
    }

    private static Operand reduce(Call call) {
        var fold = new Fold(call);
        LimitException.refuseIf(Operands.size(fold.array) > Matrix.MOST_VALUES);
        Operand result = Value.BLANK;
        for (int at = 0; at < Operands.size(fold.array); at++) {
            result = fold.next(at / fold.array.width(), at % fold.array.width());
        }
        return result;
    }

    private static Operand scan(Call call) {
        var fold = new Fold(call);
        return Matrix.of(fold.array.height(), fold.array.width(), (row, column) -> single(fold.next(row, column)));
    }

    /** The running result of REDUCE and SCAN. With no initial value, the first element is that. */
    private static final class Fold {
        final Table array;
        private final Function<List<Operand>, Operand> function;
        private @Nullable Operand result;

        Fold(Call call) {
            array = table(call, call.count() - 2);
            function = call.function(call.count() - 1, 2);
            result = call.count() < 3 || call.isOmitted(0) ? null : call.array(0);
        }

        Operand next(int row, int column) {
            Operand element = element(array, row, column);
            result = result == null ? element : function.apply(List.of(result, element));
            return result;
        }
    }

    private static Table table(Call call, int index) {
        return call.array(index) instanceof Area area ? area : call.matrix(index);
    }

    /** An element of a range is a reference, so that ROW and OFFSET work on it. */
    private static Operand element(Table array, int row, int column) {
        if (row >= array.height() || column >= array.width()) {
            return Operands.PAST_THE_END;
        }
        return array instanceof Area area ? Operands.part(area, row, column, 1, 1) : array.get(row, column);
    }

    private static Value single(Operand result) {
        Failure.raise(result instanceof Table table && Operands.size(table) > 1 ? NESTED : null);
        return Operands.element(result, 0, 0);
    }
}
