package dev.ripple.signals.collections;

import dev.ripple.signals.Signals;
import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.HunkBuilder;
import dev.ripple.signals.collections.persistent.KnownDiff;
import dev.ripple.signals.collections.persistent.Progress;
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

    /** So many searches take a few hundred comparisons. */
    private static final int SEARCHES_PER_BLOCK = 16;

    /** The slots in order. */
    Chunk slots;
    /** What the view shows for each. */
    Chunk shown;
    /** How the slots changed, if that is known without a search. */
    @Nullable KnownDiff difference;
    /** Whether the comparator has read any signal but the shared ones. */
    boolean readsMore;

    private final Comparator<Object> comparator;
    private final SharedReads shared;
    private boolean tracked;
    private int lastRemovedAt;
    private int lastInsertedAt;

    SortUpdate(Chunk slots, Chunk shown, Comparator<Object> comparator, SharedReads shared) {
        this.slots = slots;
        this.shown = shown;
        this.comparator = comparator;
        this.shared = shared;
    }

    /** Follows a few edits of an order that still holds, one by one. */
    void edit(Object[] gone, Object[] added, Progress progress) {
        progress.loop(gone.length, SEARCHES_PER_BLOCK, (from, to) -> {
            for (int index = from; index < to; index++) {
                remove(OrderLabels.SORTED.positionOf(slots, gone[index]));
            }
        });
        progress.loop(
                added.length,
                SEARCHES_PER_BLOCK,
                (from, to) -> compare(() -> {
                    for (int index = from; index < to; index++) {
                        insert((Slot) added[index]);
                    }
                }));
        if (gone.length <= 1 && added.length <= 1) {
            difference = HunkBuilder.removeThenInsert(lastRemovedAt, gone.length, lastInsertedAt, added.length);
        }
    }

    /** Follows a few edits of an order that a change to the comparator's inputs may have upset. */
    void repair(Object[] gone, Object[] added, Progress progress) {
        edit(gone, Chunk.NO_PARTS, progress);
        List<Object> waiting = progress.step(() -> new ArrayList<>(Arrays.asList(added)));
        boolean few = progress.step(() -> takeOutInversions(waiting));
        Object[] unplaced = progress.step(waiting::toArray);
        if (few) {
            edit(Chunk.NO_PARTS, unplaced, progress);
        } else {
            sortAll(Chunk.NO_PARTS, unplaced, progress);
        }
        difference = null;
    }

    /** Follows many edits of an order that still holds. It sorts only the new slots, and merges them in. */
    void merge(Object[] gone, Object[] added, Progress progress) {
        Object[] old = progress.step(slots::toArray);
        Object[] kept = without(old, gone, progress);
        int[] order = SlotSort.order(added, comparator, this::compare, progress);
        Object[] all = progress.step(() -> new Object[kept.length + added.length]);
        int[] passed = progress.step(() -> new int[1]);
        int stride = Math.max(1, kept.length / Math.max(1, added.length));
        progress.loop(
                added.length,
                4 * SEARCHES_PER_BLOCK,
                (from, to) -> compare(() -> {
                    for (int index = from; index < to; index++) {
                        Slot slot = (Slot) added[order[index]];
                        int place = placeOf(slot, kept, passed[0], stride);
                        Chunk.copy(kept, passed[0], all, passed[0] + index, place - passed[0]);
                        all[place + index] = slot;
                        passed[0] = place;
                    }
                }));
        progress.run(() -> Chunk.copy(kept, passed[0], all, passed[0] + added.length, kept.length - passed[0]));
        difference = HunkBuilder.around(kept, old, all, progress);
        replaceAll(all, progress);
    }

    /** Sorts from the last order, which takes little time for those parts of it that still hold. */
    void sortAll(Object[] gone, Object[] added, Progress progress) {
        Object[] kept = without(progress.step(slots::toArray), gone, progress);
        Object[] all = added.length == 0 ? kept : progress.step(() -> Chunks.replace(added, 0, 0, kept));
        int[] order = SlotSort.order(all, comparator, this::compare, progress);
        Object[] sorted = progress.step(() -> new Object[all.length]);
        progress.loop(sorted.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                sorted[index] = all[order[index]];
            }
        });
        difference = gone.length + added.length == 0 ? progress.step(() -> KnownDiff.permuting(order)) : null;
        replaceAll(sorted, progress);
    }

    /** Sorts after the comparator has failed. If it fails again, the view then depends on whatever could put it right. */
    void sortTracked(Object[] all) {
        tracked = true;
        slots = Chunk.EMPTY;
        sortAll(Chunk.NO_PARTS, all, Progress.NONE);
        difference = null;
        readsMore = true;
    }

    /** Runs a block that calls the comparator. */
    private void compare(Runnable block) {
        if (tracked) {
            block.run();
        } else {
            readsMore |= shared.areExceededBy(block);
        }
    }

    /** Strides on from a place that is known not to be too far, then halves the last stride. */
    private int placeOf(Slot slot, Object[] sorted, int from, int stride) {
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

    private static Object[] without(Object[] slots, Object[] gone, Progress progress) {
        if (gone.length == 0) {
            return slots;
        }
        progress.loop(gone.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                ((Slot) gone[index]).sortedLabel = GONE;
            }
        });
        Object[] kept = progress.step(() -> new Object[slots.length - gone.length]);
        int[] count = progress.step(() -> new int[1]);
        progress.loop(slots.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                if (((Slot) slots[index]).sortedLabel != GONE) {
                    kept[count[0]++] = slots[index];
                }
            }
        });
        return kept;
    }

    private void replaceAll(Object[] sorted, Progress progress) {
        Object[] items = progress.step(() -> new Object[sorted.length]);
        progress.loop(sorted.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                OrderLabels.SORTED.labelByIndex(sorted, index);
                items[index] = ((Slot) sorted[index]).stored;
            }
        });
        progress.run(() -> slots = Chunks.of(sorted));
        progress.run(() -> shown = Chunks.of(items));
    }

    /**
     * Takes out both of any two neighbours that are out of order, as either may be the one that changed, until the rest
     * is sorted. Returns false if it gives up because that is too many.
     */
    private boolean takeOutInversions(List<Object> taken) {
        var finder = new InversionFinder(comparator, false);
        while (true) {
            List<?> found = Signals.untracked(() -> finder.in(slots));
            if (found.isEmpty() || Diff.isMany(taken.size() + 2 * found.size(), slots.size)) {
                return found.isEmpty();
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
    }

    private void insert(Slot slot) {
        int position = slots.countLeading(other -> precedes(other, slot));
        slots = Chunks.insert(slots, position, slot);
        shown = Chunks.insert(shown, position, slot.stored);
        OrderLabels.SORTED.label(slots, position, position + 1);
        lastInsertedAt = position;
    }

    private void remove(int position) {
        slots = Chunks.remove(slots, position);
        shown = Chunks.remove(shown, position);
        lastRemovedAt = position;
    }

    private boolean precedes(Object other, Slot slot) {
        int order = comparator.compare(((Slot) other).key, slot.key);
        return order == 0 ? ((Slot) other).winsTieWith(slot) : order < 0;
    }
}
