package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;

/** Values with their places in a table, counted row by row. Lookups and counts search them by halving. */
final class Entries {
    /** Sorts a table's values, and equal ones by place. */
    static final Function<Table, Entries> SORTED = table -> sorted(table, UnaryOperator.identity());

    private final Value[] values;
    private final long[] places;

    private Entries(List<Entry> entries) {
        values = new Value[entries.size()];
        places = new long[entries.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = entries.get(index).value;
            places[index] = entries.get(index).place;
        }
    }

    /** Sorts what a table's values count as. */
    static Entries sorted(Table table, UnaryOperator<Value> meaning) {
        var entries = new ArrayList<Entry>();
        table.forEach((row, column, value) -> add(entries, table, row, column, meaning.apply(value)));
        return sorted(entries);
    }

    private static Entries sorted(List<Entry> entries) {
        entries.sort(Checkpoints.in((one, other) -> Ordering.compare(one.value, other.value)));
        return new Entries(entries);
    }

    /** Lists the values from one {@link Ordering#kind} to another, in the table's own order. */
    record InPlace(int firstKind, int lastKind) implements Function<Table, Entries> {
        @Override
        public Entries apply(Table table) {
            var entries = new ArrayList<Entry>();
            table.forEach((row, column, value) -> {
                if (Ordering.kind(value) >= firstKind && Ordering.kind(value) <= lastKind) {
                    add(entries, table, row, column, value);
                }
            });
            return new Entries(entries);
        }
    }

    private static void add(List<Entry> entries, Table table, int row, int column, Value value) {
        LimitException.refuseIf(entries.size() == Matrix.MOST_VALUES && table instanceof Matrix);
        Checkpoints.at(entries.size());
        entries.add(new Entry((long) row * table.width() + column, value));
    }

    /** Returns some of these places, sorted by other values that belong to them. Those may be blank. */
    Entries resorted(int from, int to, LongFunction<Value> valueAt) {
        var entries = new ArrayList<Entry>(to - from);
        for (int index = from; index < to; index++) {
            entries.add(new Entry(places[index], valueAt.apply(places[index])));
        }
        return sorted(entries);
    }

    int size() {
        return values.length;
    }

    Value value(int index) {
        return values[index];
    }

    long place(int index) {
        return places[index];
    }

    /** Of sorted entries: returns how many are less than the key. */
    int below(Value key) {
        return firstThat(index -> Ordering.compare(values[index], key) >= 0);
    }

    /** Of sorted entries: returns how many are less than the key or equal to it. */
    int upTo(Value key) {
        return firstThat(index -> Ordering.compare(values[index], key) > 0);
    }

    /** Of sorted entries: returns where an {@link Ordering#kind} begins. */
    int startOf(int kind) {
        return firstThat(index -> Ordering.kind(values[index]) >= kind);
    }

    /** Of entries in place: returns how many come before a place. */
    int before(long place) {
        return firstThat(index -> places[index] >= place);
    }

    private int firstThat(IntPredicate holds) {
        int low = 0;
        int high = values.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holds.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    record Entry(long place, Value value) {}
}
