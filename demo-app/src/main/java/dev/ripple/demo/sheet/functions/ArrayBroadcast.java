package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a function that takes single values once for each element of the arrays that it was given instead. */
final class ArrayBroadcast {
    static final long MOST_STEPS = 1L << 29;
    private static final int MOST_REMEMBERED = 1 << 16;

    private final @Nullable Matrix[] byArgument;
    private final List<Matrix> arrays = new ArrayList<>();
    private final Map<Object, Object> remembered = new HashMap<>();

    private long held;
    private long steps;
    private int row;
    private int column;

    ArrayBroadcast(int arguments) {
        byArgument = new Matrix[arguments];
    }

    Operand repeat(Supplier<Operand> body) {
        Operand result = Value.BLANK;
        // A later element can reveal another array, as in a branch that the first did not take.
        for (int known = 0; known < arrays.size(); ) {
            known = arrays.size();
            result = Matrix.over(List.copyOf(arrays), (down, across) -> {
                row = down;
                column = across;
                return body.get();
            });
        }
        return result;
    }

    Value value(int argument, Table table) {
        return Operands.element(enlist(argument, table), row, column);
    }

    Operand reference(int argument, Matrix references) {
        return enlist(argument, references).reference(row, column);
    }

    /** Returns a number that tells the elements apart. */
    int place() {
        return row * 16_411 + column;
    }

    @SuppressWarnings("unchecked") // The key decides the type.
    <T> T once(Object key, Supplier<T> work) {
        T result = (T) remembered.get(key);
        if (result == null) {
            result = work.get();
            if (remembered.size() < MOST_REMEMBERED) {
                remembered.put(key, result);
            }
        }
        return result;
    }

    void spend(long more) {
        Checkpoints.between(steps, steps + more);
        steps += more;
        LimitException.refuseIf(steps > MOST_STEPS);
    }

    private Matrix enlist(int argument, Table table) {
        Matrix known = byArgument[argument];
        if (known != null) {
            return known;
        }
        Matrix matrix = Matrix.copyOf(table);
        held += matrix.storedValues();
        LimitException.refuseIf(held > 2L * Matrix.MOST_VALUES);
        byArgument[argument] = matrix;
        arrays.add(matrix);
        return matrix;
    }
}
