package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.IdentityMatcher;
import dev.ripple.signals.collections.persistent.PersistentList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the results of a function for each item of a list, as a tree of cells that runs parallel to the list's. An item
 * keeps its cell wherever it moves, until the function is another or one of its {@link SharedReads} changes.
 */
final class ItemResults {
    private static final State NONE =
            new State(new PersistentList<>(Chunk.EMPTY), Chunk.EMPTY, item -> item, SharedReads.NONE);

    private final Signal<State> state;
    /** The view that closes the items' scopes, if the function may create effects. */
    private @Nullable Signal<?> keeper;

    private ItemResults(Signal<? extends List<?>> source, Signal<UnaryOperator<Object>> function) {
        state = Signal.stateful(NONE, old -> next(old, read(source, old), function.get()))
                .named("ripple:list rows");
    }

    /** Returns a computed of what {@code summary} makes of the tree of cells, by way of a {@link TreeFold}. */
    static <T> Signal<T> summarize(
            Signal<? extends List<?>> source,
            Signal<UnaryOperator<Object>> function,
            boolean allowsEffects,
            Function<State, T> summary) {
        var cells = new ItemResults(source, function);
        Signal<T> view = Signal.computed(() -> summary.apply(cells.state.get()));
        cells.keeper = allowsEffects ? view : null;
        return view;
    }

    /** A view that fails no longer reads its rows. Those that were never observed have no observer to lose by that. */
    private PersistentList<?> read(Signal<? extends List<?>> source, State old) {
        try {
            return PersistentList.from(source.get());
        } catch (Exception failure) {
            if (keeper != null && !keeper.node().orElseThrow().isObserved()) {
                releaseAll(old.cells.toArray());
            }
            throw failure;
        }
    }

    private State next(State old, PersistentList<?> items, UnaryOperator<Object> function) {
        boolean afresh = function != old.function || old.items.isEmpty() || items.isEmpty() || old.shared.haveChanged();
        return afresh ? evaluateAll(old, items, function) : follow(old, items);
    }

    private State evaluateAll(State old, PersistentList<?> items, UnaryOperator<Object> function) {
        Object[] cells = items.tree.toArray();
        List<Integer> samples = new ArrayList<>();
        SharedReads shared = seekShared(old, cells.length, index -> {
            samples.add(index);
            ItemComputed.evaluate(cells, index, index + 1, function, SharedReads.NONE, null);
            return cells[index];
        });
        int from = 0;
        for (int sample : samples) {
            ItemComputed.evaluate(cells, from, sample, function, shared, null);
            cells[sample] = shared == SharedReads.NONE ? cells[sample] : ItemComputed.settle(cells[sample]);
            from = sample + 1;
        }
        ItemComputed.evaluate(cells, from, cells.length, function, shared, keeper);
        releaseAll(old.cells.toArray());
        return new State(items, Chunks.of(cells), function, shared);
    }

    /** An item with a scope must keep it through changes that are not its own, so it shares nothing. */
    private SharedReads seekShared(State old, int size, IntFunction<Object> cellAt) {
        return keeper == null ? old.shared.renewed(size, cellAt) : SharedReads.NONE;
    }

    private State follow(State old, PersistentList<?> items) {
        Diff diff = items.since(old.items);
        Object[] spare = diff.removedFrom(old.cells);
        Object[] placed = diff.added();
        if (diff.movesNothing()) {
            ItemComputed.evaluate(placed, 0, placed.length, old.function, old.shared, keeper);
        } else {
            reuse(old, diff.origins(), spare, placed);
        }
        releaseAll(spare);
        Chunk cells = diff.applyTo(old.cells, placed);
        boolean seek = old.shared.isWorthSeeking(old.cells.size, cells.size);
        return new State(items, cells, old.function, seek ? seekShared(old, cells.size, cells::get) : old.shared);
    }

    /** Replaces each added item by its cell, which it takes out of the spare ones if it only moved. */
    private void reuse(State old, int[] origins, Object[] spare, Object[] added) {
        Object[] fresh = newcomers(added, origins);
        ItemComputed.evaluate(fresh, 0, fresh.length, old.function, old.shared, keeper);
        int nextFresh = 0;
        for (int index = 0; index < added.length; index++) {
            int origin = origins[index];
            if (origin == IdentityMatcher.NONE) {
                added[index] = fresh[nextFresh++];
            } else {
                added[index] = spare[origin];
                spare[origin] = null;
            }
        }
    }

    private static Object[] newcomers(Object[] added, int[] origins) {
        Object[] newcomers = new Object[added.length];
        int count = 0;
        for (int index = 0; index < added.length; index++) {
            if (origins[index] == IdentityMatcher.NONE) {
                newcomers[count++] = added[index];
            }
        }
        return count == added.length ? newcomers : Arrays.copyOf(newcomers, count);
    }

    private static void releaseAll(Object[] cells) {
        for (Object cell : cells) {
            ItemComputed.release(cell);
        }
    }

    /** No record, as the engine would then compare the items. */
    static final class State {
        final PersistentList<?> items;
        final Chunk cells;
        private final UnaryOperator<Object> function;
        private final SharedReads shared;

        private State(PersistentList<?> items, Chunk cells, UnaryOperator<Object> function, SharedReads shared) {
            this.items = items;
            this.cells = cells;
            this.function = function;
            this.shared = shared;
        }
    }
}
