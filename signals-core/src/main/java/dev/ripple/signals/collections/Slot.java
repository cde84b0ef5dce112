package dev.ripple.signals.collections;

/** One occurrence of an item in a view that reorders. Its labels find it in either order without comparing items. */
final class Slot {
    final Object item;
    /** Rises along the source. */
    long sourceLabel;
    /** Rises along the sorted view. */
    long sortedLabel;

    private Slot(Object item) {
        this.item = item;
    }

    /** Tells whether this one comes first if the comparator ties the two. */
    boolean winsTieWith(Slot other) {
        return sourceLabel < other.sourceLabel;
    }

    /** Replaces each item by a new slot for it. */
    static Object[] wrap(Object[] items) {
        for (int index = 0; index < items.length; index++) {
            items[index] = new Slot(items[index]);
        }
        return items;
    }
}
