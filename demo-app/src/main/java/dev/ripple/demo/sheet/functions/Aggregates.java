package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Functions of many numbers. Text and truth values count when they are written out, but not in ranges or arrays. */
final class Aggregates {
    private Aggregates() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "SUM", "AVERAGE", "MIN", "MAX" -> total(Total.valueOf(name));
            case "COUNT" -> numeric(1, MANY, call -> count(call, Summary::numbers, true));
            case "COUNTA" -> numeric(1, MANY, call -> count(call, Summary::filled, false));
            case "COUNTBLANK" -> numeric(1, 1, call -> countBlank(call.area(0)));
            case "SUMPRODUCT" -> numeric(1, MANY, Aggregates::sumProduct);
            default -> null;
        };
    }

    /** Returns the tables among the arguments from {@code first} on, with each single value as a table of one number. */
    static List<Table> tables(Call call, int first, int end) {
        var tables = new ArrayList<Table>();
        for (int index = first; index < end; index++) {
            for (Operand part : Operands.parts(call.operand(index))) {
                tables.add(
                        part instanceof Value value
                                ? Matrix.holding(Coercion.toNumber(value, call.context()))
                                : (Table) part);
            }
        }
        return tables;
    }

    /** Lists the numbers in some tables in their order, and fails with the first error. */
    static double[] numbers(Call call, List<Table> tables) {
        DoubleStream.Builder numbers = DoubleStream.builder();
        long count = 0;
        for (Table table : tables) {
            Summary summary = table.summary();
            Failure.raise(summary.error());
            count += summary.numbers();
            LimitException.refuseIf(count > Matrix.MOST_VALUES);
            call.spend(4L * summary.filled());
            table.forEach((row, column, value) -> {
                if (value instanceof Value.Numeric number) {
                    numbers.add(number.number());
                }
            });
        }
        return numbers.build().toArray();
    }

    private static SheetFunction total(Total total) {
        return general(1, MANY, call -> Value.of(total.of(summary(call))));
    }

    private static Summary summary(Call call) {
        var total = new Summary();
        for (int index = 0; index < call.count() && total.error() == null; index++) {
            for (Operand part : Operands.parts(call.operand(index))) {
                if (part instanceof Value value) {
                    total.add(0, 0, Coercion.toNumber(value, call.context()));
                } else {
                    total.append(((Table) part).summary());
                }
            }
        }
        return total;
    }

    private static double count(Call call, ToIntFunction<Summary> counted, boolean onlyNumbers) {
        double count = 0;
        for (int index = 0; index < call.count(); index++) {
            for (Operand part : Operands.parts(call.operand(index))) {
                if (part instanceof Table table) {
                    count += counted.applyAsInt(table.summary());
                } else if (!onlyNumbers || Coercion.toNumber((Value) part, call.context()) instanceof Value.Numeric) {
                    count++;
                }
            }
        }
        return count;
    }

    private static double countBlank(Area area) {
        Summary summary = area.summary();
        return (double) (area.range().size() - summary.filled() + summary.emptyTexts());
    }

    private static double sumProduct(Call call) {
        Table products = factor(call, 0);
        for (int index = 1; index < call.count(); index++) {
            Table next = factor(call, index);
            require(Operands.sameShape(products, next), ErrorCode.VALUE, "The arrays differ in size.");
            Matrix left = Operands.matrix(products);
            Matrix right = Operands.matrix(next);
            products = Matrix.over(
                    List.of(left, right), (row, column) -> times(left.get(row, column), right.get(row, column)));
        }
        return Total.SUM.of(products.summary());
    }

    private static Table factor(Call call, int index) {
        Operand operand = call.array(index);
        require(
                !call.isOmitted(index) && !(operand instanceof Value.Text),
                ErrorCode.VALUE,
                "SUMPRODUCT takes arrays and numbers.");
        return Operands.table(operand);
    }

    private static Value times(Value left, Value right) {
        if (left instanceof Value.Numeric a && right instanceof Value.Numeric b) {
            return Value.of(a.number() * b.number());
        }
        return left instanceof Value.Fault ? left : right instanceof Value.Fault ? right : Value.BLANK;
    }
}
