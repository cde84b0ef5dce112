package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The results of a function for each item of a list, as a tree of cells that runs parallel to the list's. */
final class Cells {
    private static final Cells NONE = new Cells(Chunk.EMPTY, Chunk.EMPTY, item -> item);

    private final Chunk items;
    private final Chunk cells;
    private final UnaryOperator<Object> function;

    private Cells(Chunk items, Chunk cells, UnaryOperator<Object> function) {
        this.items = items;
        this.cells = cells;
        this.function = function;
    }

    /**
     * Returns what reads the current cells' {@code fold}, or {@code empty} if there are none. An item keeps its cell
     * wherever it moves, until the function is another.
     */
    static Supplier<Object> folded(
            Signal<? extends List<?>> source,
            Signal<UnaryOperator<Object>> function,
            boolean allowsEffects,
            Fold fold,
            Object empty) {
        Signal<Cells> state = Signal.stateful(
                        NONE, old -> old.next(Rows.treeOf(source.get()), function.get(), allowsEffects))
                .named("a list's rows");
        return () -> {
            Chunk cells = state.get().cells;
            return cells.size == 0 ? empty : fold.resultOf(cells);
        };
    }

    private Cells next(Chunk newItems, UnaryOperator<Object> newFunction, boolean allowsEffects) {
        if (newFunction != function) {
            Object[] fresh = newItems.toArray();
            Live.evaluate(fresh, newFunction, allowsEffects);
            releaseAll(cells.toArray());
            return new Cells(newItems, Trees.of(fresh), newFunction);
        }
        Diff diff = Diff.between(items, newItems);
        Object[] added = diff.added();
        int[] origins = Matching.origins(diff.removedFrom(items), added);
        Object[] fresh = newcomers(added, origins);
        Live.evaluate(fresh, function, allowsEffects);

        Object[] spare = diff.removedFrom(cells);
        Object[] placed = new Object[added.length];
        int nextFresh = 0;
        for (int index = 0; index < placed.length; index++) {
            int origin = origins[index];
            if (origin == Matching.NONE) {
                placed[index] = fresh[nextFresh++];
            } else {
                placed[index] = spare[origin];
                spare[origin] = NONE;
            }
        }
        releaseAll(spare);
        return new Cells(newItems, diff.applyTo(cells, placed), function);
    }

    private static Object[] newcomers(Object[] added, int[] origins) {
        Object[] newcomers = new Object[added.length];
        int count = 0;
        for (int index = 0; index < added.length; index++) {
            if (origins[index] == Matching.NONE) {
                newcomers[count++] = added[index];
            }
        }
        return count == added.length ? newcomers : Arrays.copyOf(newcomers, count);
    }

    private static void releaseAll(Object[] cells) {
        for (Object cell : cells) {
            Live.release(cell);
        }
    }
}
