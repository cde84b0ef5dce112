package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.collections.persistent.Progress;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The computed behind a sorted view. It follows the source's changes, and leaves the order to a {@link SortUpdate}. */
final class SortedView extends IncrementalView<SortedView.State> {
    private static final State EMPTY = new State(
            PersistentList.empty(), Chunk.EMPTY, Chunk.EMPTY, PersistentList.empty(), null, SharedReads.NONE, false);

    /** After so many passes a comparator's inputs keep changing, or it contradicts itself. The next does not pause. */
    private static final int MOST_PAUSED_REPAIRS = 8;

    /** Whether the source holds {@link KeyedItem}s, whose keys the comparator orders. */
    private final boolean byKey;
    /** The one state whose labels are known to be right. */
    private @Nullable State labelled;

    private SortedView(boolean byKey) {
        this.byKey = byKey;
    }

    static <E extends @Nullable Object> ListSignal<E> sorted(
            Signal<List<E>> source, Signal<? extends Comparator<? super E>> comparator) {
        return new SortedView(false).view(source, comparator);
    }

    static <E extends @Nullable Object, K extends @Nullable Object> ListSignal<E> sortedBy(
            Signal<List<E>> source, Function<? super E, ? extends K> key, Comparator<? super K> keyOrder) {
        return new SortedView(true).view(KeyedItem.each(source, key), Signal.constant(keyOrder));
    }

    @SuppressWarnings("unchecked") // It shows the source's items.
    private <E extends @Nullable Object> ListSignal<E> view(
            Signal<? extends List<?>> source, Signal<? extends Comparator<?>> comparator) {
        Signal<State> state = Signal.stateful(EMPTY, old -> {
                    PersistentList<?> items = PersistentList.from(source.get());
                    Comparator<?> order = comparator.get();
                    if (order == null) {
                        throw new NullPointerException("The comparator that sorts '" + source.name()
                                + "' is null. Use (a, b) -> 0 to keep the order.");
                    }
                    return update(old, items, order);
                })
                .named("ripple:list order");
        return new ListFacade<>(Signal.computed(() -> (List<E>) state.get().shown));
    }

    @Override
    @SuppressWarnings("unchecked") // The comparator is only ever given the source's items.
    State advance(ViewUpdate<State> update) {
        State old = update.from;
        PersistentList<?> items = update.items;
        var order = (Comparator<Object>) update.function;
        boolean reordered = update.step(() -> order != old.comparator || items.isEmpty() || old.shared.haveChanged());
        boolean seek = reordered || old.shared.isWorthSeeking(old.items.size(), items.size());
        SharedReads shared =
                update.step(() -> update.relyOn(seek ? sharedReads(old.shared, items.tree, order) : old.shared));
        if (update.step(() -> labelled != old)) {
            labelled = null;
            OrderLabels.SOURCE.labelAll(update.step(old.bySource::toArray), update);
            OrderLabels.SORTED.labelAll(update.step(old.sorted::toArray), update);
        }
        labelled = null;
        State next = sort(update, order, shared, reordered || shared != old.shared);
        labelled = next;
        return next;
    }

    private State sort(ViewUpdate<State> update, Comparator<Object> order, SharedReads shared, boolean afresh) {
        State old = update.from;
        Diff diff = update.step(() -> update.items.since(old.items)).refined(update);
        Object[] gone = update.step(() -> diff.removedFrom(old.bySource));
        Object[] added = Slot.wrap(update.step(diff::added), update);
        Chunk bySource = OrderLabels.SOURCE.follow(old.bySource, diff, added, update);

        boolean mayBeUpset = !afresh && old.readsMore;
        Progress progress = mayBeUpset && update.passes > MOST_PAUSED_REPAIRS ? Progress.NONE : update;
        SortUpdate sort = update.step(() -> new SortUpdate(old.sorted, old.shown.tree, order, shared));
        try {
            update.run(() -> {
                if (afresh || (mayBeUpset && diff.isSweeping())) {
                    sort.sortAll(gone, added, progress);
                } else if (diff.isSweeping()) {
                    sort.merge(gone, added, progress);
                } else if (mayBeUpset) {
                    sort.repair(gone, added, progress);
                } else {
                    sort.edit(gone, added, progress);
                }
            });
        } catch (Exception failure) {
            update.resumable = false;
            sort.sortTracked(bySource.toArray());
        }
        shared.readAll();
        boolean readsMore = mayBeUpset || sort.readsMore;
        if (readsMore) {
            new InversionFinder(order, progress.mayPause()).in(sort.slots);
        }
        PersistentList<?> shown =
                old.shown.followedBy(sort.shown, areOtherItems(diff, gone, added) ? sort.difference : null);
        return new State(update.items, bySource, sort.slots, shown, order, shared, readsMore);
    }

    /** A signal that the comparator reads may have changed while the sort was paused. */
    @Override
    boolean needsAnotherPass(State state) {
        return state.readsMore
                && !new InversionFinder(Objects.requireNonNull(state.comparator), false)
                        .in(state.sorted)
                        .isEmpty();
    }

    /** Compares a few neighbours to see what the comparator reads. */
    private static SharedReads sharedReads(SharedReads old, Chunk items, Comparator<Object> order) {
        return old.renewed(items.size - 1, index -> {
            Object cell = ItemEvaluator.cellOf(
                    () -> order.compare(new Slot(items.get(index)).key, new Slot(items.get(index + 1)).key),
                    SharedReads.NONE);
            ItemComputed.release(cell);
            return cell;
        });
    }

    /** Tells whether no item came back in a new slot, as one does that moved in the source or got a new key. */
    private boolean areOtherItems(Diff diff, Object[] gone, Object[] added) {
        if (gone.length == 1 && added.length == 1) {
            return ((Slot) gone[0]).stored != ((Slot) added[0]).stored;
        }
        return gone.length == 0 || added.length == 0 || (!byKey && diff.movesNothing());
    }

    /** A class and not a record, so that the engine does not compare its parts. */
    static final class State {
        private final PersistentList<?> items;
        /** A slot for each item, in the source's order. */
        private final Chunk bySource;
        /** The same slots in the view's order. */
        private final Chunk sorted;

        private final PersistentList<?> shown;
        private final @Nullable Comparator<Object> comparator;
        private final SharedReads shared;
        /** Whether the comparator has read any signal but the shared ones. */
        private final boolean readsMore;

        private State(
                PersistentList<?> items,
                Chunk bySource,
                Chunk sorted,
                PersistentList<?> shown,
                @Nullable Comparator<Object> comparator,
                SharedReads shared,
                boolean readsMore) {
            this.items = items;
            this.bySource = bySource;
            this.sorted = sorted;
            this.shown = shown;
            this.comparator = comparator;
            this.shared = shared;
            this.readsMore = readsMore;
        }
    }
}
