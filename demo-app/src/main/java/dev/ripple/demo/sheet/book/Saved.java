package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Table;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The result that a file held for a formula, and what its inputs were then.
 *
 * @param value is null if the file held none
 * @param inputs are null if the formula does not spell them all out, so that any edit could concern it
 * @param definitions are the {@link Inputs#definitions} of the names that it uses
 */
public record Saved(@Nullable Value value, @Nullable List<Input> inputs, List<String> definitions) {
    static Saved of(@Nullable Value value, Inputs inputs, IntFunction<Grid<Value>> savedValues) {
        List<SheetRange> places = inputs.places();
        return new Saved(
                value,
                places == null
                        ? null
                        : places.stream()
                                .map(place -> new Input(savedValues.apply(place.sheetId()), place.range()))
                                .toList(),
                inputs.definitions());
    }

    /** The values that a range had in the file. */
    public record Input(Grid<Value> values, Range range) implements Function<Table, Boolean> {
        /** Two programs may round the last digit of a result differently. */
        private static final double TOLERANCE = 1e-14;

        /** Tells whether a table has the same size and values. */
        @Override
        public Boolean apply(Table now) {
            if (now.height() != range.height() || now.width() != range.width()) {
                return false;
            }
            var unchanged = new int[1];
            var filled = new int[1];
            values.forEach(range, (row, column, then) -> {
                filled[0]++;
                Value value = now.get(
                        row - range.first().row(), column - range.first().column());
                unchanged[0] += same(then, value) ? 1 : 0;
            });
            return unchanged[0] == filled[0] && filled[0] == now.summary().filled();
        }

        private static boolean same(Value then, Value now) {
            if (then instanceof Value.Numeric a && now instanceof Value.Numeric b) {
                return Math.abs(a.number() - b.number()) <= TOLERANCE * Math.abs(a.number());
            }
            if (then instanceof Value.Fault a && now instanceof Value.Fault b) {
                return a.code() == b.code();
            }
            return then.equals(now);
        }
    }
}
