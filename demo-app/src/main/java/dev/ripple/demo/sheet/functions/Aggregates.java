package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Value;
import java.util.List;

/** Functions of many numbers. */
final class Aggregates {
    private Aggregates() {}

    /** Text and truth values count when written out, but not in cells. The first error is the result. */
    static Value sum(List<Operand> arguments) {
        double total = 0;
        Value error = null;
        // Reading on past an error keeps a cycle further along from hiding behind it.
        for (Operand argument : arguments) {
            List<Value> values = argument instanceof Reference cells
                    ? cells.values()
                    : List.of(argument.value().toNumber());
            for (Value value : values) {
                if (value instanceof Value.Numeric numeric) {
                    total = Operators.add(total, numeric.number());
                } else if (error == null && value instanceof Value.Fault) {
                    error = value;
                }
            }
        }
        return error != null ? error : Value.of(total);
    }
}
