package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that pick and order the rows or the columns of an array by their values. */
final class Selecting {
    private Selecting() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "FILTER" -> general(2, 3, Selecting::filter);
            case "SORT" -> general(1, 4, Selecting::sort);
            case "SORTBY" -> general(2, MANY, Selecting::sortBy);
            case "UNIQUE" -> general(1, 3, Selecting::unique);
            default -> null;
        };
    }

    private static Operand filter(Call call) {
        Matrix given = Operands.matrix(call.array(0));
        Matrix tests = Operands.matrix(call.array(1));
        boolean across = runsAcross(given, tests);
        Matrix include = tests.transposedIf(across);
        // One value decides for the whole array.
        int[] kept = IntStream.range(0, across ? given.width() : given.height())
                .filter(row -> Coercion.truth(Operands.element(include, row, 0)))
                .toArray();
        if (kept.length == 0) {
            return call.isOmitted(2) ? Reshaping.EMPTY : Operands.values(call.array(2));
        }
        return given.transposedIf(across).rows(kept).transposedIf(across);
    }

    /** Tells whether a vector has a value for each column of an array, and fails unless it has one for each row then. */
    private static boolean runsAcross(Matrix array, Matrix vector) {
        boolean down = vector.width() == 1 && vector.height() == array.height();
        boolean across = vector.height() == 1 && vector.width() == array.width();
        require(
                down || across || Operands.size(vector) == 1,
                ErrorCode.VALUE,
                "A column with a value for each row of the array is needed, or a row with one for each column.");
        return across && !down;
    }

    private static Operand sort(Call call) {
        boolean across = call.truth(3);
        Matrix array = Operands.matrix(call.array(0)).transposedIf(across);
        List<Value> indexes =
                call.isOmitted(1) ? List.of(Value.of(1)) : call.matrix(1).toList();
        List<Value> orders =
                call.isOmitted(2) ? List.of(Value.of(1)) : call.matrix(2).toList();
        require(orders.size() == 1 || orders.size() == indexes.size(), ErrorCode.VALUE, "Each index needs one order.");
        var keys = new ArrayList<Key>();
        for (Value index : indexes) {
            int column = (int) Coercion.number(index, call.context());
            require(
                    column >= 1 && column <= array.width(),
                    ErrorCode.VALUE,
                    "The array has no such row or column to sort by.");
            keys.add(Key.of(
                    array, column - 1, Coercion.number(orders.get(keys.size() % orders.size()), call.context())));
        }
        return sorted(array, keys).transposedIf(across);
    }

    private static Operand sortBy(Call call) {
        Matrix array = Operands.matrix(call.array(0));
        boolean across = runsAcross(array, Operands.matrix(call.array(1)));
        var keys = new ArrayList<Key>();
        for (int index = 1; index < call.count(); index += 2) {
            Matrix by = Operands.matrix(call.array(index)).transposedIf(across);
            require(
                    by.width() == 1 && by.height() == (across ? array.width() : array.height()),
                    ErrorCode.VALUE,
                    "All that is sorted by must be as long as the array.");
            keys.add(Key.of(by, 0, call.option(index + 1, 1)));
        }
        return sorted(array.transposedIf(across), keys).transposedIf(across);
    }

    /** Rows that are equal stay in their order. */
    private static Matrix sorted(Matrix array, List<Key> keys) {
        LimitException.refuseIf(array.height() > Matrix.MOST_VALUES);
        return array.rows(IntStream.range(0, array.height())
                .boxed()
                .sorted(byKeys(keys))
                .mapToInt(row -> row)
                .toArray());
    }

    private static Comparator<Integer> byKeys(List<Key> keys) {
        return Checkpoints.in((one, other) -> {
            int order = 0;
            for (int index = 0; index < keys.size() && order == 0; index++) {
                order = keys.get(index).compare(one, other);
            }
            return order;
        });
    }

    private record Key(Matrix array, int column, boolean descending) {
        static Key of(Matrix array, int column, double order) {
            require(Math.abs((int) order) == 1, ErrorCode.VALUE, "The order is 1 for ascending or -1 for descending.");
            return new Key(array, column, order < 0);
        }

        /** Blanks come last either way. */
        int compare(int one, int other) {
            Value left = array.get(one, column);
            Value right = array.get(other, column);
            int order = left instanceof Value.Fault a && right instanceof Value.Fault b
                    ? a.code().compareTo(b.code())
                    : Ordering.compare(left, right);
            return descending && !(left instanceof Value.Blank || right instanceof Value.Blank) ? -order : order;
        }
    }

    private static Operand unique(Call call) {
        boolean across = call.truth(1);
        boolean onlyOnce = call.truth(2);
        Matrix array = Operands.matrix(call.array(0)).transposedIf(across);
        List<Key> keys = IntStream.range(0, array.storedColumns())
                .mapToObj(column -> new Key(array, column, false))
                .toList();
        var counts = new TreeMap<Integer, Integer>(byKeys(keys));
        // The last stored row repeats to the end, so once more tells as much as all.
        IntStream.range(0, Math.min(array.height(), array.storedRows() + 1))
                .forEach(row -> counts.merge(row, 1, Integer::sum));
        counts.values().removeIf(count -> onlyOnce && count > 1);
        Failure.raise(counts.isEmpty() ? Reshaping.EMPTY : null);
        return array.rows(counts.keySet().stream().mapToInt(row -> row).sorted().toArray())
                .transposedIf(across);
    }
}
