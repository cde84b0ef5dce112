package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.Progress;
import dev.ripple.signals.collections.persistent.Refreshed;
import org.jspecify.annotations.Nullable;

/** One occurrence of an item in a view that reorders. Its labels find it in either order without comparing items. */
final class Slot {
    /** What the view sorts or groups by: the item, or the key that was worked out for it. */
    final @Nullable Object key;
    /** What the view's tree stores for the item. */
    final Object stored;
    /** Rises along the source. */
    long sourceLabel;
    /** Rises along the sorted view. */
    long sortedLabel;

    /** Makes a slot for an item of the source, which may be a {@link KeyedItem}. */
    Slot(Object item) {
        if (item instanceof KeyedItem keyed) {
            key = keyed.key();
            stored = keyed.stored();
        } else {
            key = Refreshed.unwrap(item);
            stored = item;
        }
    }

    /** Tells whether this one comes first if the comparator ties the two. */
    boolean winsTieWith(Slot other) {
        return sourceLabel < other.sourceLabel;
    }

    /** Replaces each item by a new slot for it. */
    static Object[] wrap(Object[] items, Progress progress) {
        progress.loop(items.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                items[index] = new Slot(items[index]);
            }
        });
        return items;
    }
}
