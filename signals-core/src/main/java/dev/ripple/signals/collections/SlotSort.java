package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.Progress;
import java.util.Comparator;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A merge sort of {@link Slot}s. It moves indices, which cost the garbage collector nothing, and looks into a slot only
 * to break a tie. Stretches that are in order, or in reverse order, take a few comparisons for each item.
 */
final class SlotSort {
    /** Up to this length, asking whether two halves overlap costs more comparisons than it is likely to save. */
    private static final int SHORT = 16;

    /** A sort that may pause sorts so many slots, or merges so many, in one go. */
    private static final int SORTED_AT_ONCE = 128;

    private static final int MERGED_AT_ONCE = 512;

    private final Object[] slots;
    private final @Nullable Object[] keys;
    private final Comparator<Object> comparator;
    /** How far the merge under way has got in each half. */
    private int left;

    private int right;

    private SlotSort(Object[] slots, Comparator<Object> comparator) {
        this.slots = slots;
        this.comparator = comparator;
        keys = new Object[slots.length];
    }

    /**
     * Returns the indices of the slots, in the slots' order.
     *
     * @param comparing runs each block that calls the comparator
     */
    static int[] order(Object[] slots, Comparator<Object> comparator, Executor comparing, Progress progress) {
        SlotSort sort = progress.step(() -> new SlotSort(slots, comparator));
        int[] order = progress.step(() -> new int[slots.length]);
        int[] spare = progress.step(() -> new int[slots.length]);
        progress.loop(slots.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                sort.keys[index] = ((Slot) slots[index]).key;
                order[index] = spare[index] = index;
            }
        });
        sort.sortInSteps(spare, order, 0, slots.length, comparing, progress);
        return order;
    }

    /** Does what {@link #sort} does, and may pause. */
    private void sortInSteps(int[] spare, int[] target, int from, int to, Executor comparing, Progress progress) {
        progress.run(() -> {
            if (to - from <= SORTED_AT_ONCE || !progress.mayPause()) {
                comparing.execute(() -> sort(spare, target, from, to));
                return;
            }
            int middle = (from + to) >>> 1;
            sortInSteps(target, spare, from, middle, comparing, progress);
            sortInSteps(target, spare, middle, to, comparing, progress);
            progress.run(() -> comparing.execute(() -> startMerge(spare, target, from, middle, to)));
            progress.loop(
                    right < 0 ? 0 : to - from,
                    MERGED_AT_ONCE,
                    (first, end) -> comparing.execute(() -> merge(spare, target, middle, to, from + end)));
        });
    }

    /** Sorts the indices of a range, which both arrays still hold in rising order, into {@code target}. */
    private void sort(int[] spare, int[] target, int from, int to) {
        if (to - from == 2 && precedes(from + 1, from)) {
            target[from] = from + 1;
            target[from + 1] = from;
        } else if (to - from > 2) {
            int middle = (from + to) >>> 1;
            sort(target, spare, from, middle);
            sort(target, spare, middle, to);
            startMerge(spare, target, from, middle, to);
            if (right >= 0) {
                merge(spare, target, middle, to, to);
            }
        }
    }

    /** Copies two halves that do not overlap, and then sets {@link #right} to -1. */
    private void startMerge(int[] source, int[] target, int from, int middle, int to) {
        left = from;
        right = -1;
        if (to - from > SHORT && precedes(source[middle - 1], source[middle])) {
            System.arraycopy(source, from, target, from, to - from);
        } else if (to - from > SHORT && precedes(source[to - 1], source[from])) {
            System.arraycopy(source, middle, target, from, to - middle);
            System.arraycopy(source, from, target, from + to - middle, middle - from);
        } else {
            right = middle;
        }
    }

    /** Goes on merging until {@code target} is filled up to {@code end}. */
    private void merge(int[] source, int[] target, int middle, int to, int end) {
        int a = left;
        int b = right;
        for (int at = a + b - middle; at < end; at++) {
            boolean takesRight = a == middle || (b < to && precedes(source[b], source[a]));
            target[at] = takesRight ? source[b++] : source[a++];
        }
        left = a;
        right = b;
    }

    private boolean precedes(int a, int b) {
        int order = comparator.compare(keys[a], keys[b]);
        return order == 0 ? ((Slot) slots[a]).winsTieWith((Slot) slots[b]) : order < 0;
    }
}
