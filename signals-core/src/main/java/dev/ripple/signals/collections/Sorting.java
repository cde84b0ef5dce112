package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The computed behind a sorted view. */
final class Sorting {
    private final Signal<? extends List<?>> source;
    private final Signal<? extends Comparator<?>> comparator;
    private final UnaryOperator<Object> show;
    /** The one state whose labels are known to be right. */
    private @Nullable State labelled;

    private Sorting(
            Signal<? extends List<?>> source, Signal<? extends Comparator<?>> order, UnaryOperator<Object> show) {
        this.source = source;
        this.comparator = order;
        this.show = show;
    }

    static <E extends @Nullable Object> ListSignal<E> sorted(
            Signal<List<E>> source, Signal<? extends Comparator<? super E>> comparator) {
        return new Sorting(source, comparator, item -> item).view();
    }

    static <E extends @Nullable Object, K extends @Nullable Object> ListSignal<E> sortedBy(
            Signal<List<E>> source, Function<? super E, ? extends K> key, Comparator<? super K> keyOrder) {
        ListSignal<Keyed<K, E>> keyed = Keyed.each(source, key);
        Comparator<Keyed<K, E>> byKey = (a, b) -> keyOrder.compare(a.key(), b.key());
        return new Sorting(keyed, Signal.constant(byKey), pair -> ((Keyed<?, ?>) pair).item()).view();
    }

    private <E extends @Nullable Object> ListSignal<E> view() {
        var empty = new State(Chunk.EMPTY, Chunk.EMPTY, Chunk.EMPTY, Chunk.EMPTY, null, false);
        Signal<State> state = Signal.stateful(empty, this::next).named("a list's order");
        return Views.of(() -> state.get().shown());
    }

    private State next(State old) {
        Chunk items = Rows.treeOf(source.get());
        @SuppressWarnings("unchecked") // It is only ever given the source's items.
        var order = (Comparator<Object>) Objects.requireNonNull(
                comparator.get(),
                () -> "The comparator that sorts '" + source.name() + "' is null. Use (a, b) -> 0 to keep the order.");
        if (!old.equals(labelled)) {
            Ruler.SOURCE.labelAll(old.bySource().toArray());
            Ruler.SORTED.labelAll(old.sorted().toArray());
        }
        labelled = null;

        Diff diff = Diff.between(old.items(), items).refined();
        Object[] gone = diff.removedFrom(old.bySource());
        Object[] added = Slot.wrap(diff.added());
        Chunk bySource = Ruler.SOURCE.follow(old.bySource(), diff, added);

        boolean afresh = order != old.comparator() || diff.isSweeping();
        var ranking = new Ranking(old.sorted(), old.shown(), order, show);
        int reads = Signals.readCount();
        try {
            Signals.runUntracked(
                    afresh ? () -> ranking.sortAll(gone, added) : () -> ranking.edit(gone, added, old.readsSignals()));
        } catch (Exception failure) {
            // Fail again with tracking on, to depend on whatever could put it right.
            ranking.slots = Chunk.EMPTY;
            ranking.sortAll(Chunk.NO_PARTS, bySource.toArray());
        }
        boolean readsSignals = Signals.readCount() != reads || (!afresh && old.readsSignals());
        if (readsSignals) {
            new Disorder(order).in(ranking.slots);
        }
        var next = new State(items, bySource, ranking.slots, ranking.shown, order, readsSignals);
        labelled = next;
        return next;
    }

    /** The source's items, their slots in the source's order and in sorted order, and what the view shows. */
    private record State(
            Chunk items,
            Chunk bySource,
            Chunk sorted,
            Chunk shown,
            @Nullable Comparator<Object> comparator,
            boolean readsSignals) {}
}
