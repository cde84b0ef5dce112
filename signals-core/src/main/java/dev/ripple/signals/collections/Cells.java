package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the results of a function for each item of a list, as a tree of cells that runs parallel to the list's. An item
 * keeps its cell wherever it moves, until the function is another.
 */
final class Cells {
    private static final State NONE = new State(Chunk.EMPTY, Chunk.EMPTY, item -> item);

    private final Signal<State> state;
    /** The view that closes the items' scopes, if the function may create effects. */
    private @Nullable Signal<?> keeper;

    private Cells(Signal<? extends List<?>> source, Signal<UnaryOperator<Object>> function) {
        state = Signal.stateful(NONE, old -> next(old, Rows.treeOf(source.get()), function.get()))
                .named("a list's rows");
    }

    /** Returns a computed of what {@code summary} makes of the tree of cells, by way of a {@link Fold}. */
    static <T> Signal<T> summarize(
            Signal<? extends List<?>> source,
            Signal<UnaryOperator<Object>> function,
            boolean allowsEffects,
            Function<Chunk, T> summary) {
        var cells = new Cells(source, function);
        Signal<T> view = Signal.computed(() -> summary.apply(cells.state.get().cells()));
        cells.keeper = allowsEffects ? view : null;
        return view;
    }

    private State next(State old, Chunk items, UnaryOperator<Object> function) {
        if (function != old.function()) {
            Object[] fresh = items.toArray();
            Live.evaluate(fresh, function, keeper);
            releaseAll(old.cells().toArray());
            return new State(items, Trees.of(fresh), function);
        }
        Diff diff = Diff.between(old.items(), items);
        Object[] added = diff.added();
        int[] origins = Matching.origins(diff.removedFrom(old.items()), added);
        Object[] fresh = newcomers(added, origins);
        Live.evaluate(fresh, function, keeper);

        Object[] spare = diff.removedFrom(old.cells());
        Object[] placed = new Object[added.length];
        int nextFresh = 0;
        for (int index = 0; index < placed.length; index++) {
            int origin = origins[index];
            if (origin == Matching.NONE) {
                placed[index] = fresh[nextFresh++];
            } else {
                placed[index] = spare[origin];
                spare[origin] = null;
            }
        }
        releaseAll(spare);
        return new State(items, diff.applyTo(old.cells(), placed), function);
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

    private record State(Chunk items, Chunk cells, UnaryOperator<Object> function) {}
}
