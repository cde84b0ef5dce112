package dev.ripple.signals.collections;

import java.util.Arrays;
import java.util.Comparator;

/**
 * A merge sort of {@link Slot}s. It moves indices, which cost the garbage collector nothing, and looks into a slot only
 * to break a tie. Stretches that are in order, or in reverse order, take a few comparisons for each item.
 */
final class SlotSort {
    /** Up to this length, asking whether two halves overlap costs more comparisons than it is likely to save. */
    private static final int SHORT = 16;

    private final Object[] slots;
    private final Object[] items;
    private final Comparator<Object> comparator;

    private SlotSort(Object[] slots, Comparator<Object> comparator) {
        this.slots = slots;
        this.comparator = comparator;
        items = new Object[slots.length];
        for (int index = 0; index < items.length; index++) {
            items[index] = ((Slot) slots[index]).key;
        }
    }

    /** Returns the indices of the slots, in the slots' order. */
    static int[] order(Object[] slots, Comparator<Object> comparator) {
        int[] order = new int[slots.length];
        Arrays.setAll(order, index -> index);
        new SlotSort(slots, comparator).sort(order.clone(), order, 0, order.length);
        return order;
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
            if (to - from > SHORT && precedes(spare[middle - 1], spare[middle])) {
                System.arraycopy(spare, from, target, from, to - from);
            } else if (to - from > SHORT && precedes(spare[to - 1], spare[from])) {
                System.arraycopy(spare, middle, target, from, to - middle);
                System.arraycopy(spare, from, target, from + to - middle, middle - from);
            } else {
                merge(spare, target, from, middle, to);
            }
        }
    }

    private void merge(int[] source, int[] target, int from, int middle, int to) {
        int left = from;
        int right = middle;
        int at = from;
        while (left < middle && right < to) {
            target[at++] = precedes(source[right], source[left]) ? source[right++] : source[left++];
        }
        for (int rest = left < middle ? left : right; at < to; at++) {
            target[at] = source[rest++];
        }
    }

    private boolean precedes(int a, int b) {
        int order = comparator.compare(items[a], items[b]);
        return order == 0 ? ((Slot) slots[a]).winsTieWith((Slot) slots[b]) : order < 0;
    }
}
