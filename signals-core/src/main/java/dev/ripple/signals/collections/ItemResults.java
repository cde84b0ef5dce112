package dev.ripple.signals.collections;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.IdentityMatcher;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.OwnerHost;
import dev.ripple.signals.engine.ValueNode;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a function's result for each item of a list, as a tree of {@linkplain ItemComputed cells} that runs parallel to
 * the list's. An item keeps its cell wherever it moves, until the function or one of its {@link SharedReads} changes.
 */
final class ItemResults extends IncrementalView<ItemResults.State> {
    private static final State EMPTY = new State(PersistentList.empty(), Chunk.EMPTY, item -> item, SharedReads.NONE);

    /** Null unless the function may create effects. */
    private final @Nullable OwnerHost host;

    private final Signal<State> state;

    private ItemResults(
            Signal<? extends List<?>> source, Signal<UnaryOperator<Object>> function, @Nullable OwnerHost host) {
        this.host = host;
        state = Signal.stateful(EMPTY, old -> update(old, read(source, old), function.get()))
                .named("ripple:list rows");
    }

    /** Returns a computed of what {@code summary} makes of the tree of cells, by way of a {@link TreeFold}. */
    static <T> Signal<T> summarize(
            Signal<? extends List<?>> source,
            Signal<UnaryOperator<Object>> function,
            @Nullable OwnerHost host,
            Function<State, T> summary) {
        Signal<State> state = new ItemResults(source, function, host).state;
        Signal<T> view = Signal.computed(() -> summary.apply(state.get()));
        if (host != null) {
            host.guardWith((ValueNode) view);
        }
        return view;
    }

    /** Closes the items' scopes if the source fails. For an observed view the engine does, as it stops reading them. */
    private PersistentList<?> read(Signal<? extends List<?>> source, State old) {
        try {
            return PersistentList.from(source.get());
        } catch (Exception failure) {
            abandon();
            if (!Hooks.isObserved()) {
                closeScopes(old);
            }
            throw failure;
        }
    }

    /** The last slice may have ended before the view had read its new cells, which then had no observer to lose. */
    @Override
    void afterSlicing() {
        super.afterSlicing();
        NodeView node = state.node().orElseThrow();
        if (!node.isObserved() && node.lastValue() instanceof State last) {
            closeScopes(last);
        }
    }

    private void closeScopes(State last) {
        if (host != null) {
            for (Object cell : last.cells.toArray()) {
                ItemComputed.release(cell);
            }
        }
    }

    @Override
    State advance(ViewUpdate<State> update) {
        State old = update.from;
        boolean afresh = update.step(() -> update.function != old.function
                || old.items.isEmpty()
                || update.items.isEmpty()
                || old.shared.haveChanged());
        State next = afresh ? evaluateAll(old, update) : follow(old, update);
        next.shared.readAll();
        return next;
    }

    @SuppressWarnings("unchecked") // It is the function that summarize was given.
    private State evaluateAll(State old, ViewUpdate<State> update) {
        var function = (UnaryOperator<Object>) update.function;
        Object[] cells = update.step(update.items.tree::toArray);
        BitSet samples = update.step(BitSet::new);
        SharedReads shared = update.step(() -> {
            SharedReads found = seekShared(old, cells.length, index -> {
                Object item = cells[index];
                cells[index] = ItemEvaluator.cellOf(() -> function.apply(item), SharedReads.NONE);
                samples.set(index);
                update.opened(cells[index]);
                return cells[index];
            });
            if (found != SharedReads.NONE) {
                samples.stream().forEach(index -> cells[index] = ItemComputed.settle(cells[index]));
            }
            return update.relyOn(found);
        });
        evaluate(cells, function, shared, samples::get, update);
        drop(update.step(old.cells::toArray), update);
        return new State(update.items, update.step(() -> Chunks.of(cells)), function, shared);
    }

    private State follow(State old, ViewUpdate<State> update) {
        Diff diff = update.step(() -> {
            update.relyOn(old.shared);
            return update.items.since(old.items);
        });
        Object[] spare = update.step(() -> diff.removedFrom(old.cells));
        Object[] placed = update.step(diff::added);
        evaluate(
                placed,
                old.function,
                old.shared,
                diff.movesNothing() ? null : reuse(diff, spare, placed, update),
                update);
        drop(spare, update);
        Chunk cells = diff.applyTo(old.cells, placed, update);
        SharedReads shared = old.shared.isWorthSeeking(old.cells.size, cells.size)
                ? update.step(() -> update.relyOn(seekShared(old, cells.size, cells::get)))
                : old.shared;
        return new State(update.items, cells, old.function, shared);
    }

    /** An item with a scope must keep it through changes that are not its own, so it shares nothing. */
    private SharedReads seekShared(State old, int size, IntFunction<Object> cellAt) {
        return host == null ? old.shared.renewed(size, cellAt) : SharedReads.NONE;
    }

    /** Gives each added item that only moved its old cell, out of the spare ones. Returns which those are. */
    private static IntPredicate reuse(Diff diff, Object[] spare, Object[] added, ViewUpdate<State> update) {
        int[] origins = diff.origins(update);
        update.loop(added.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                if (origins[index] != IdentityMatcher.NONE) {
                    added[index] = spare[origins[index]];
                    spare[origins[index]] = null;
                }
            }
        });
        return index -> origins[index] != IdentityMatcher.NONE;
    }

    private void evaluate(
            Object[] items,
            UnaryOperator<Object> function,
            SharedReads shared,
            @Nullable IntPredicate done,
            ViewUpdate<State> update) {
        update.step(() -> new ItemEvaluator(items, function, shared, host, done))
                .run(update);
    }

    private static void drop(Object[] cells, ViewUpdate<State> update) {
        update.loop(cells.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                update.dropped(cells[index]);
            }
        });
    }

    /** A class and not a record, so that the engine does not compare its parts. */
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
