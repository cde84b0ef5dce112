package dev.ripple.signals.collections;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** Works out the next order of a sorted view from the last. Items that tie keep the order of the source. */
final class Ranking {
    /** The label of a slot that has left, while all are sorted. */
    private static final long GONE = Long.MIN_VALUE;

    /** The slots in order. */
    Chunk slots;
    /** What the view shows for each. */
    Chunk shown;

    private final Comparator<Object> comparator;
    private final UnaryOperator<Object> show;

    Ranking(Chunk slots, Chunk shown, Comparator<Object> comparator, UnaryOperator<Object> show) {
        this.slots = slots;
        this.shown = shown;
        this.comparator = comparator;
        this.show = show;
    }

    /** Follows a few edits one by one. The comparator never sees an item that has left. */
    void edit(Object[] gone, Object[] added, boolean mayBeDisordered) {
        for (Object slot : gone) {
            remove(Ruler.SORTED.positionOf(slots, slot));
        }
        List<Object> waiting = new ArrayList<>(Arrays.asList(added));
        if (mayBeDisordered && !takeOutDisordered(waiting)) {
            sortAll(Chunk.NO_PARTS, waiting.toArray());
            return;
        }
        for (Object slot : waiting) {
            int position = slots.countLeading(other -> compare(other, slot) < 0);
            slots = Trees.insert(slots, position, slot);
            shown = Trees.insert(shown, position, show.apply(((Slot) slot).item));
            Ruler.SORTED.label(slots, position, position + 1);
        }
    }

    /** Sorts from the last order, which takes about one pass over those parts of it that still hold. */
    void sortAll(Object[] gone, Object[] added) {
        for (Object slot : gone) {
            ((Slot) slot).sortedLabel = GONE;
        }
        Object[] all = new Object[slots.size - gone.length + added.length];
        int count = 0;
        for (Object slot : slots.toArray()) {
            if (gone.length == 0 || ((Slot) slot).sortedLabel != GONE) {
                all[count++] = slot;
            }
        }
        System.arraycopy(added, 0, all, count, added.length);
        Arrays.sort(all, this::compare);
        Ruler.SORTED.labelAll(all);
        Object[] items = new Object[all.length];
        for (int index = 0; index < all.length; index++) {
            items[index] = show.apply(((Slot) all[index]).item);
        }
        slots = Trees.of(all);
        shown = Trees.of(items);
    }

    /**
     * Takes out both of any two neighbours that are out of order, as either may be the one that changed, until the rest
     * is sorted. Gives up once that is too many.
     */
    private boolean takeOutDisordered(List<Object> taken) {
        var disorder = new Disorder(comparator);
        for (List<?> found = disorder.in(slots); !found.isEmpty(); found = disorder.in(slots)) {
            if (Diff.isMany(taken.size() + 2 * found.size(), slots.size)) {
                return false;
            }
            var positions = new TreeSet<Integer>();
            for (Object slot : found) {
                int position = Ruler.SORTED.positionOf(slots, slot);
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
        slots = Trees.remove(slots, position);
        shown = Trees.remove(shown, position);
    }

    private int compare(Object left, Object right) {
        Slot a = (Slot) left;
        Slot b = (Slot) right;
        int order = comparator.compare(a.item, b.item);
        return order != 0 ? order : Long.compare(a.sourceLabel, b.sourceLabel);
    }
}
