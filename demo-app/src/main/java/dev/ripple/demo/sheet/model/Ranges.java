package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Table;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.CycleException;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The signals of a sheet's ranges. Each reads its two {@link Halves}, so an edit recomputes about log n of them under a
 * sum of n cells. Equal ranges share one signal, which lives as long as something reads it.
 */
final class Ranges {
    private static final int MOST_UNCUT = 2 * Halves.GRAIN;

    private final SheetValues cells;
    private final Function<Range, Signal<Block>> blocks;
    private final Function<Digest, Signal<Digested>> digests;

    Ranges(SheetValues cells) {
        this.cells = cells;
        blocks = Signals.family(
                range -> Extensions.namedBy(Signal.computed(new Reading(range)), () -> cells.nameOf(range, "")));
        digests = Signals.family(key -> Extensions.namedBy(
                Signal.computed(() -> new Digested(key.digest.apply(values(key.range)))),
                () -> cells.nameOf(key.range, "digest")));
    }

    Block values(Range range) {
        return range.isCell()
                ? new Block.Few(
                        range,
                        cells.at(range.first().row(), range.first().column()).get())
                : blocks.apply(range).get();
    }

    @SuppressWarnings("unchecked") // The digest decides the type.
    <T> T digest(Range range, Function<Table, T> digest) {
        return (T) digests.apply(new Digest(range, digest)).get().result();
    }

    private Supplier<Block> part(Range range) {
        return range.size() < Halves.GRAIN ? direct(range) : blocks.apply(range);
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

    private record Digest(Range range, Function<Table, ?> digest) {}

    /** Keeps a trace from spelling out a whole index. */
    private record Digested(Object result) {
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
            if (cells.pass > 0) {
                try {
                    return cells.sheet.values.ranges.values(range);
                } catch (CycleException maybeFalse) {
                    // This pass may do better.
                }
            }
            if (first == null) {
                if (cells.sheet.isVacant(range)) {
                    List<ArrayFormula.Spill> spills = cells.spills.in(range);
                    if (spills.isEmpty()) {
                        return new Block.Few(range);
                    }
                    if (spills.get(0).range().contains(range) && !cells.shared.asDisplayed) {
                        return new Block.Spilled(range, spills.get(0));
                    }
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
