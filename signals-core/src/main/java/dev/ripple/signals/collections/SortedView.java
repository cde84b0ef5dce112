package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.PersistentList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The computed behind a sorted view. */
final class SortedView {

    private final Signal<? extends List<?>> source;
    private final Signal<? extends Comparator<?>> comparator;
    /** Whether the source holds {@link KeyedItem}s, whose keys the comparator orders. */
    private final boolean byKey;
    /** The one state whose labels are known to be right. */
    private @Nullable State labelled;

    private SortedView(Signal<? extends List<?>> source, Signal<? extends Comparator<?>> order, boolean byKey) {
        this.source = source;
        this.comparator = order;
        this.byKey = byKey;
    }

    static <E extends @Nullable Object> ListSignal<E> sorted(
            Signal<List<E>> source, Signal<? extends Comparator<? super E>> comparator) {
        return new SortedView(source, comparator, false).view();
    }

    static <E extends @Nullable Object, K extends @Nullable Object> ListSignal<E> sortedBy(
            Signal<List<E>> source, Function<? super E, ? extends K> key, Comparator<? super K> keyOrder) {
        return new SortedView(KeyedItem.each(source, key), Signal.constant(keyOrder), true).view();
    }

    @SuppressWarnings("unchecked") // It shows the source's items.
    private <E extends @Nullable Object> ListSignal<E> view() {
        PersistentList<Object> none = new PersistentList<>(Chunk.EMPTY);
        var empty = new State(none, Chunk.EMPTY, Chunk.EMPTY, none, null, SharedReads.NONE, false);
        Signal<State> state = Signal.stateful(empty, this::next).named("ripple:list order");
        return new ListFacade<>(Signal.computed(() -> (List<E>) state.get().shown()));
    }

    private State next(State old) {
        PersistentList<?> items = PersistentList.from(source.get());
        @SuppressWarnings("unchecked") // It is only ever given the source's items.
        var order = (Comparator<Object>) Objects.requireNonNull(
                comparator.get(),
                () -> "The comparator that sorts '" + source.name() + "' is null. Use (a, b) -> 0 to keep the order.");
        boolean reordered = order != old.comparator || items.isEmpty() || old.shared.haveChanged();
        boolean seek = reordered || old.shared.isWorthSeeking(old.items.size(), items.size());
        SharedReads shared = seek ? sharedReads(old.shared, items.tree, order) : old.shared;
        if (!old.equals(labelled)) {
            OrderLabels.SOURCE.labelAll(old.bySource.toArray());
            OrderLabels.SORTED.labelAll(old.sorted.toArray());
        }
        labelled = null;
        State next = rank(old, items, order, shared, reordered || shared != old.shared);
        labelled = next;
        return next;
    }

    private State rank(
            State old, PersistentList<?> items, Comparator<Object> order, SharedReads shared, boolean afresh) {
        Diff diff = items.since(old.items).refined();
        Object[] gone = diff.removedFrom(old.bySource);
        Object[] added = Slot.wrap(diff.added());
        Chunk bySource = OrderLabels.SOURCE.follow(old.bySource, diff, added);

        var ranking = new SortUpdate(old.sorted, old.shown.tree, order);
        boolean readsMore = !afresh && old.readsMore;
        Runnable way;
        if (afresh || (readsMore && diff.isSweeping())) {
            way = () -> ranking.sortAll(gone, added);
        } else if (diff.isSweeping()) {
            way = () -> ranking.merge(gone, added);
        } else {
            way = readsMore ? () -> ranking.repair(gone, added) : () -> ranking.edit(gone, added);
        }
        try {
            readsMore |= shared.areExceededBy(way);
        } catch (Exception failure) {
            // Fail again with tracking on, to depend on whatever could put it right.
            ranking.slots = Chunk.EMPTY;
            ranking.sortAll(Chunk.NO_PARTS, bySource.toArray());
            ranking.step = null;
            readsMore = true;
        }
        if (readsMore) {
            new InversionFinder(order).in(ranking.slots);
        }
        PersistentList<?> shown =
                old.shown.followedBy(ranking.shown, areOtherItems(diff, gone, added) ? ranking.step : null);
        return new State(items, bySource, ranking.slots, shown, order, shared, readsMore);
    }

    /** Compares a few neighbours to see what the comparator reads. */
    private static SharedReads sharedReads(SharedReads old, Chunk items, Comparator<Object> order) {
        return old.renewed(items.size - 1, index -> {
            Object cell = ItemComputed.cellOf(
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

    /**
     * The source's items, their slots in the source's order and in sorted order, and what the view shows.
     *
     * @param readsMore whether the comparator has read any signal but the shared ones
     */
    private record State(
            PersistentList<?> items,
            Chunk bySource,
            Chunk sorted,
            PersistentList<?> shown,
            @Nullable Comparator<Object> comparator,
            SharedReads shared,
            boolean readsMore) {
        /** The engine must not compare the items. */
        @Override
        public boolean equals(@Nullable Object other) {
            return this == other;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(this);
        }
    }
}
