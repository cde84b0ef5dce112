package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.HunkBuilder;
import dev.ripple.signals.collections.persistent.KnownDiff;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Works out the next order of a sorted view from the last. Items that tie keep the order of the source. The comparator
 * never sees an item that has left.
 */
final class SortUpdate {
    /** The label of a slot that has left, during a change to many. */
    private static final long GONE = Long.MIN_VALUE;

    /** The slots in order. */
    Chunk slots;
    /** What the view shows for each. */
    Chunk shown;
    /** How the slots changed, if the way taken tells. */
    @Nullable KnownDiff step;

    private final Comparator<Object> comparator;

    SortUpdate(Chunk slots, Chunk shown, Comparator<Object> comparator) {
        this.slots = slots;
        this.shown = shown;
        this.comparator = comparator;
    }

    /** Follows a few edits of an order that still holds, one by one. */
    void edit(Object[] gone, Object[] added) {
        int left = 0;
        for (Object slot : gone) {
            left = OrderLabels.SORTED.positionOf(slots, slot);
            remove(left);
        }
        int came = 0;
        for (Object slot : added) {
            came = slots.countLeading(other -> precedes(other, slot));
            slots = Chunks.insert(slots, came, slot);
            shown = Chunks.insert(shown, came, ((Slot) slot).stored);
            OrderLabels.SORTED.label(slots, came, came + 1);
        }
        if (gone.length <= 1 && added.length <= 1) {
            step = HunkBuilder.removeThenInsert(left, gone.length, came, added.length);
        }
    }

    /** Follows a few edits of an order that a change to the comparator's inputs may have upset. */
    void repair(Object[] gone, Object[] added) {
        edit(gone, Chunk.NO_PARTS);
        List<Object> waiting = new ArrayList<>(Arrays.asList(added));
        if (takeOutDisordered(waiting)) {
            edit(Chunk.NO_PARTS, waiting.toArray());
        } else {
            sortAll(Chunk.NO_PARTS, waiting.toArray());
        }
        step = null;
    }

    /** Follows many edits of an order that still holds. It sorts only the new slots, and merges them in. */
    void merge(Object[] gone, Object[] added) {
        Object[] old = slots.toArray();
        Object[] kept = without(old, gone);
        Object[] all = new Object[kept.length + added.length];
        int stride = Math.max(1, kept.length / Math.max(1, added.length));
        int passed = 0;
        int count = 0;
        for (int index : SlotSort.order(added, comparator)) {
            Object slot = added[index];
            for (int place = placeOf(slot, kept, passed, stride); passed < place; passed++) {
                all[count++] = kept[passed];
            }
            all[count++] = slot;
        }
        System.arraycopy(kept, passed, all, count, kept.length - passed);
        step = HunkBuilder.around(kept, old, all);
        replaceAll(all);
    }

    /** Sorts from the last order, which takes little time for those parts of it that still hold. */
    void sortAll(Object[] gone, Object[] added) {
        Object[] kept = without(slots.toArray(), gone);
        Object[] all = added.length == 0 ? kept : Chunks.replace(added, 0, 0, kept);
        int[] order = SlotSort.order(all, comparator);
        Object[] sorted = new Object[all.length];
        for (int index = 0; index < sorted.length; index++) {
            sorted[index] = all[order[index]];
        }
        step = gone.length + added.length == 0 ? KnownDiff.permuting(order) : null;
        replaceAll(sorted);
    }

    /** Strides on from a place that is known not to be too far, then halves the last stride. */
    private int placeOf(Object slot, Object[] sorted, int from, int stride) {
        int low = from;
        while (low + stride <= sorted.length && precedes(sorted[low + stride - 1], slot)) {
            low += stride;
        }
        int high = Math.min(low + stride - 1, sorted.length);
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (precedes(sorted[middle], slot)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static Object[] without(Object[] slots, Object[] gone) {
        if (gone.length == 0) {
            return slots;
        }
        for (Object slot : gone) {
            ((Slot) slot).sortedLabel = GONE;
        }
        Object[] kept = new Object[slots.length - gone.length];
        int count = 0;
        for (Object slot : slots) {
            if (((Slot) slot).sortedLabel != GONE) {
                kept[count++] = slot;
            }
        }
        return kept;
    }

    private void replaceAll(Object[] sorted) {
        OrderLabels.SORTED.labelAll(sorted);
        Object[] items = new Object[sorted.length];
        for (int index = 0; index < sorted.length; index++) {
            items[index] = ((Slot) sorted[index]).stored;
        }
        slots = Chunks.of(sorted);
        shown = Chunks.of(items);
    }

    /**
     * Takes out both of any two neighbours that are out of order, as either may be the one that changed, until the rest
     * is sorted. Gives up once that is too many.
     */
    private boolean takeOutDisordered(List<Object> taken) {
        var disorder = new InversionFinder(comparator);
        for (List<?> found = disorder.in(slots); !found.isEmpty(); found = disorder.in(slots)) {
            if (Diff.isMany(taken.size() + 2 * found.size(), slots.size)) {
                return false;
            }
            var positions = new TreeSet<Integer>();
            for (Object slot : found) {
                int position = OrderLabels.SORTED.positionOf(slots, slot);
                positions.add(position);
                positions.add(position + 1);
            }
            for (int position : positions.descendingSet()) {
                taken.add(slots.get(position));
                remove(position);
            }
        }
        return true;
    }

    private void remove(int position) {
        slots = Chunks.remove(slots, position);
        shown = Chunks.remove(shown, position);
    }

    private boolean precedes(Object left, Object right) {
        Slot a = (Slot) left;
        Slot b = (Slot) right;
        int order = comparator.compare(a.key, b.key);
        return order == 0 ? a.winsTieWith(b) : order < 0;
    }
}
