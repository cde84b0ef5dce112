package dev.ripple.fx.internal.exports;

import dev.ripple.signals.collections.ListChange;
import dev.ripple.signals.collections.ListChange.Splice;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one JavaFX change event says: either a permutation, or splices.
 *
 * <p>A permutation always spans the whole list, since TableView drops the selection outside its range and SortedList
 * reads outside it. ListenerList then pay for every row, so a few moves in a long list are told as splices.
 *
 * @param after the list once the event has happened
 * @param permutation the change, if it is told as a permutation
 */
record ListEvent<E extends @Nullable Object>(
        List<E> after, List<Splice<E>> splices, @Nullable ListChange<E> permutation) {
    private static final int MOST_ROWS_PER_MOVE = 256;
    private static final int SAMPLES = 16;

    /** Returns the cheapest event for a change. */
    static <E extends @Nullable Object> ListEvent<E> of(ListChange<E> change, List<E> after) {
        return change.isPermutation() && movesMany(change, after.size())
                ? permutation(change, after)
                : splices(change, after);
    }

    static <E extends @Nullable Object> ListEvent<E> splices(ListChange<E> change, List<E> after) {
        return new ListEvent<>(after, change.splices(), null);
    }

    /** Takes a change that only moves items, or none. */
    static <E extends @Nullable Object> ListEvent<E> permutation(ListChange<E> change, List<E> after) {
        return change.isPermutation() ? new ListEvent<>(after, List.of(), change) : splices(change, after);
    }

    static <E extends @Nullable Object> ListEvent<E> replaceAll(List<E> before, List<E> after) {
        return new ListEvent<>(after, List.of(new Splice<>(0, before, after)), null);
    }

    private static boolean movesMany(ListChange<?> change, int size) {
        if (size <= MOST_ROWS_PER_MOVE || partsNeighbours(change, size)) {
            return true;
        }
        long moved = 0;
        for (Splice<?> splice : change.splices()) {
            moved += splice.added().size();
        }
        return moved * MOST_ROWS_PER_MOVE >= size;
    }

    /** Spots a new sort order from a few samples, which saves finding its splices. */
    private static boolean partsNeighbours(ListChange<?> change, int size) {
        int parted = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            int index = sample * (size / SAMPLES);
            if (change.newIndexOf(index + 1) != change.newIndexOf(index) + 1) {
                parted++;
            }
        }
        return parted >= SAMPLES / 2;
    }

    boolean isEmpty() {
        return permutation == null && splices.isEmpty();
    }

    /** Tells whether the list, part of the way through the splices, is longer than both before and after. */
    boolean swells() {
        int growth = 0;
        int peak = 0;
        for (Splice<E> splice : splices) {
            growth += splice.added().size() - splice.removed().size();
            peak = Math.max(peak, growth);
        }
        return peak > Math.max(0, growth);
    }

    /** Returns one event for each splice. */
    List<ListEvent<E>> oneByOne(List<E> before) {
        List<ListEvent<E>> events = new ArrayList<>();
        int growth = 0;
        for (Splice<E> splice : splices) {
            growth += splice.added().size() - splice.removed().size();
            events.add(new ListEvent<>(
                    partWay(before, splice.index() + splice.added().size(), growth), List.of(splice), null));
        }
        return events;
    }

    /** Returns a view that is new up to {@code done}, and old from there on. */
    private List<E> partWay(List<E> before, int done, int growth) {
        return new AbstractList<>() {
            @Override
            public E get(int index) {
                return index < done ? after.get(index) : before.get(index - growth);
            }

            @Override
            public int size() {
                return before.size() + growth;
            }
        };
    }

    ListEvent<E> removals() {
        List<Splice<E>> removals = new ArrayList<>();
        int added = 0;
        for (Splice<E> splice : splices) {
            if (!splice.removed().isEmpty()) {
                removals.add(new Splice<>(splice.index() - added, splice.removed(), List.of()));
            }
            added += splice.added().size();
        }
        return new ListEvent<>(new ListWithoutAdditions<>(after, splices), removals, null);
    }

    ListEvent<E> additions() {
        List<Splice<E>> additions = new ArrayList<>();
        for (Splice<E> splice : splices) {
            if (!splice.added().isEmpty()) {
                additions.add(new Splice<>(splice.index(), List.of(), splice.added()));
            }
        }
        return new ListEvent<>(after, additions, null);
    }
}
