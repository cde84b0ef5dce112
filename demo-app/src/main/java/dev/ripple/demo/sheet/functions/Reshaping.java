package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that make, cut, join and fold arrays, whatever their values. */
final class Reshaping {
    static final Value.Fault EMPTY = ErrorCode.CALC.because("The result would be an array with nothing in it.");

    private Reshaping() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "SEQUENCE" -> general(1, 4, Reshaping::sequence);
            case "TAKE", "DROP" -> general(2, 3, call -> cut(call, name.equals("TAKE")));
            case "EXPAND" -> general(2, 4, Reshaping::expand);
            case "VSTACK", "HSTACK" -> general(1, MANY, call -> stack(call, name.equals("HSTACK")));
            case "CHOOSEROWS", "CHOOSECOLS" -> general(2, MANY, call -> choose(call, name.equals("CHOOSECOLS")));
            case "TOCOL", "TOROW" -> general(1, 3, call -> flatten(call).transposedIf(name.equals("TOROW")));
            case "WRAPROWS", "WRAPCOLS" -> general(2, 3, call -> wrap(call).transposedIf(name.equals("WRAPCOLS")));
            default -> null;
        };
    }

    private static Operand sequence(Call call) {
        int rows = call.option(0, 1);
        int columns = call.option(1, 1);
        double start = call.isOmitted(2) ? 1 : call.number(2);
        double step = call.isOmitted(3) ? 1 : call.number(3);
        require(rows >= 0 && columns >= 0, ErrorCode.VALUE, "An array cannot have fewer than no rows or columns.");
        Failure.raise(rows == 0 || columns == 0 ? EMPTY : null);
        return call.isBroadcast()
                ? Value.of(start)
                : Matrix.of(rows, columns, (row, column) -> Value.of(start + ((double) row * columns + column) * step));
    }

    /** A part of a range is a range. A negative count is from the end. */
    private static Operand cut(Call call, boolean take) {
        Table table = Operands.table(call.array(0));
        int[] rows = stretch(call, 1, table.height(), take);
        int[] columns = stretch(call, 2, table.width(), take);
        return Operands.part(table, rows[0], columns[0], rows[1], columns[1]);
    }

    /** Returns the start and the length of what is left. */
    private static int[] stretch(Call call, int index, int length, boolean take) {
        if (call.isOmitted(index)) {
            return new int[] {0, length};
        }
        int count = Math.max(-length, Math.min(call.integer(index), length));
        int left = take ? Math.abs(count) : length - Math.abs(count);
        Failure.raise(left == 0 ? EMPTY : null);
        return new int[] {(count < 0) == take ? length - left : 0, left};
    }

    private static Operand expand(Call call) {
        Matrix array = call.matrix(0);
        int rows = call.option(1, array.height());
        int columns = call.option(2, array.width());
        Value padding = padding(call, 3);
        require(
                rows >= array.height() && columns >= array.width(),
                ErrorCode.VALUE,
                "EXPAND cannot make an array smaller.");
        return Matrix.of(
                rows,
                columns,
                (row, column) -> row < array.height() && column < array.width() ? array.get(row, column) : padding);
    }

    static Value padding(Call call, int index) {
        return call.isOmitted(index) ? Operands.PAST_THE_END : call.value(index);
    }

    private static Operand stack(Call call, boolean across) {
        var byStart = new TreeMap<Integer, Matrix>();
        int height = 0;
        int width = 0;
        for (int index = 0; index < call.count(); index++) {
            for (Matrix part : arrays(call, index)) {
                Matrix next = part.transposedIf(across);
                byStart.put(height, next);
                height += next.height();
                width = Math.max(width, next.width());
                LimitException.refuseIf(height > Matrix.MOST_VALUES);
            }
        }
        return Matrix.of(height, width, (row, column) -> {
                    Map.Entry<Integer, Matrix> part = byStart.floorEntry(row);
                    return column < part.getValue().width()
                            ? part.getValue().get(row - part.getKey(), column)
                            : Operands.PAST_THE_END;
                })
                .transposedIf(across);
    }

    /** The same cells on a run of sheets are an array for each sheet. */
    private static List<Matrix> arrays(Call call, int index) {
        return call.array(index) instanceof Union union
                ? union.areas().stream().map(Matrix::copyOf).toList()
                : List.of(call.matrix(index));
    }

    private static Operand choose(Call call, boolean columns) {
        Matrix array = Operands.matrix(call.array(0)).transposedIf(columns);
        IntStream.Builder chosen = IntStream.builder();
        for (int index = 1; index < call.count(); index++) {
            for (Value value : call.matrix(index).toList()) {
                int number = (int) Coercion.number(value, call.context());
                require(
                        number != 0 && number >= -array.height() && number <= array.height(),
                        ErrorCode.VALUE,
                        "The array has no such row or column.");
                chosen.add(number > 0 ? number - 1 : array.height() + number);
            }
        }
        return array.rows(chosen.build().toArray()).transposedIf(columns);
    }

    private static Matrix flatten(Call call) {
        int ignore = call.option(1, 0);
        boolean byColumn = call.truth(2);
        require(
                ignore >= 0 && ignore <= 3,
                ErrorCode.VALUE,
                "What to ignore is 0 for nothing, 1 for blanks, 2 for errors or 3 for both.");
        var values = new ArrayList<Value>();
        for (Matrix part : arrays(call, 0)) {
            Matrix array = part.transposedIf(byColumn);
            if (ignore % 2 == 0) {
                values.addAll(array.toList());
            } else {
                LimitException.refuseIf(array.summary().filled() > Matrix.MOST_VALUES);
                array.forEach((row, column, value) -> values.add(value));
            }
            LimitException.refuseIf(values.size() > Matrix.MOST_VALUES);
        }
        values.removeIf(value -> ignore >= 2 && value instanceof Value.Fault);
        Failure.raise(values.isEmpty() ? EMPTY : null);
        return Matrix.column(values);
    }

    private static Matrix wrap(Call call) {
        Matrix vector = Operands.matrix(call.array(0));
        int count = call.integer(1);
        Value padding = padding(call, 2);
        require(Operands.isVector(vector), ErrorCode.VALUE, "Only one row or one column can be wrapped.");
        require(count >= 1, ErrorCode.NUM, "Each row or column needs at least one value.");
        List<Value> values = vector.toList();
        return Matrix.of(
                (values.size() - 1) / count + 1,
                count,
                (row, column) -> row * count + column < values.size() ? values.get(row * count + column) : padding);
    }
}
