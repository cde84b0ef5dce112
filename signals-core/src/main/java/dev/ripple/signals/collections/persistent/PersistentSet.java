package dev.ripple.signals.collections.persistent;

import dev.ripple.signals.engine.Equality;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One version of a set: the keys of a map. */
public final class PersistentSet<E extends @Nullable Object> extends AbstractSet<E> implements Equality.Persistent {
    /** Maps each item to true. */
    public final PersistentMap<E, Boolean> map;

    /** Makes a version of a map's keys. */
    public PersistentSet(PersistentMap<E, Boolean> map) {
        this.map = map;
    }

    /** Returns a version with no items. */
    public static <E extends @Nullable Object> PersistentSet<E> empty() {
        return new PersistentSet<>(PersistentMap.empty());
    }

    /** Returns a version as it is, or else a copy. */
    @SuppressWarnings("unchecked") // A version is only read.
    public static <E extends @Nullable Object> PersistentSet<E> from(Collection<? extends E> items) {
        return items instanceof PersistentSet<?>
                ? (PersistentSet<E>) items
                : PersistentSet.<E>empty().replacedBy(items);
    }

    /** Returns a version of {@code items} that keeps this one's objects in place of equal plain data. */
    public PersistentSet<E> replacedBy(Collection<? extends E> items) {
        if (items instanceof PersistentSet<?>) {
            return from(items);
        }
        Map<E, Boolean> entries = new LinkedHashMap<>();
        items.forEach(item -> entries.put(item, true));
        return new PersistentSet<>(map.replacedBy(entries));
    }

    /** Returns a version with an item, which goes last unless an equal one is present. */
    public PersistentSet<E> with(E item) {
        return new PersistentSet<>(map.with(item, true));
    }

    /** Returns a version without an item. */
    public PersistentSet<E> without(E item) {
        return new PersistentSet<>(map.without(item));
    }

    @Override
    public boolean contains(@Nullable Object item) {
        return map.containsKey(item);
    }

    @Override
    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean isSameAs(Object other) {
        return map.isSameAs(((PersistentSet<?>) other).map);
    }
}
