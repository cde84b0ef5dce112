package dev.ripple.demo.sheet.model;

import com.google.common.collect.MapMaker;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Table;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The signals of a sheet's ranges. Each reads its two {@link Halves}, so an edit recomputes about log n of them under a
 * sum of n cells. Equal ranges share one signal, which lives as long as something reads it.
 */
final class Ranges {
    private static final int MOST_UNCUT = 2 * Halves.GRAIN;

    private final SheetSignals cells;
    private final Map<Object, Signal<?>> signals =
            new MapMaker().concurrencyLevel(1).weakValues().makeMap();

    Ranges(SheetSignals cells) {
        this.cells = cells;
    }

    Block values(Range range) {
        return range.isCell()
                ? new Block.Few(
                        range,
                        cells.at(range.first().row(), range.first().column()).get())
                : signal(range).get();
    }

    <T> T digest(Range range, Function<Table, T> digest) {
        return shared(new Digest(range, digest), range, () -> new Digested<>(digest.apply(values(range))))
                .get()
                .result();
    }

    private Signal<Block> signal(Range range) {
        return shared(range, range, new Reading(range));
    }

    @SuppressWarnings("unchecked") // The key decides the type.
    private <T> Signal<T> shared(Object key, Range range, Supplier<T> body) {
        Signal<?> signal = signals.get(key);
        if (signal == null) {
            signal = Extensions.namedBy(Signal.computed(body), () -> cells.nameOf(range));
            signals.put(key, signal);
        }
        return (Signal<T>) signal;
    }

    private Supplier<Block> part(Range range) {
        return range.size() < Halves.GRAIN ? direct(range) : signal(range);
    }

    private Supplier<Block> direct(Range range) {
        var members = new Cell[(int) range.size()];
        for (int index = 0; index < members.length; index++) {
            members[index] = cells.at(
                    range.first().row() + index / range.width(), range.first().column() + index % range.width());
        }
        return () -> {
            var values = new Value[members.length];
            for (int index = 0; index < values.length; index++) {
                values[index] = members[index].get();
            }
            return new Block.Few(range, values);
        };
    }

    private record Digest(Range range, Object digest) {}

    /** Keeps a trace from spelling out a whole index. */
    private record Digested<T>(T result) {
        @Override
        public String toString() {
            return "a digest";
        }
    }

    /** The body of a range's signal. It finds its parts once, and not while the range is empty. */
    private final class Reading implements Supplier<Block> {
        private final Range range;
        private @Nullable Supplier<Block> first;
        private @Nullable Supplier<Block> second;

        Reading(Range range) {
            this.range = range;
        }

        @Override
        public Block get() {
            if (first == null) {
                if (cells.isVacant(range)) {
                    return new Block.Few(range);
                }
                if (range.size() <= MOST_UNCUT) {
                    first = direct(range);
                } else {
                    Halves halves = Halves.of(range);
                    second = part(halves.second());
                    first = part(halves.first());
                }
            }
            Block head = first.get();
            return second == null ? head : new Block.Pair(range, head, second.get());
        }
    }
}
