package dev.ripple.signals.collections.persistent;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One version of a set: the keys of a table. */
public final class PersistentSet<E extends @Nullable Object> extends AbstractSet<E> {
    private final PersistentMap<E, Boolean> table;

    public PersistentSet(PersistentMap<E, Boolean> table) {
        this.table = table;
    }

    /** Returns the table behind a version, or else a table of a copy. */
    public static <E extends @Nullable Object> PersistentMap<E, Boolean> tableOf(Collection<E> items) {
        return items instanceof PersistentSet<E> members ? members.table : succeeding(PersistentMap.empty(), items);
    }

    /** Returns a table of {@code items} that keeps the objects of {@code old} where they are equal. */
    public static <E extends @Nullable Object> PersistentMap<E, Boolean> succeeding(
            PersistentMap<E, Boolean> old, Collection<? extends E> items) {
        Map<E, Boolean> entries = new LinkedHashMap<>();
        items.forEach(item -> entries.put(item, true));
        return old.succeededBy(entries);
    }

    @Override
    public boolean contains(@Nullable Object item) {
        return table.containsKey(item);
    }

    @Override
    public Iterator<E> iterator() {
        return table.keySet().iterator();
    }

    @Override
    public int size() {
        return table.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PersistentSet<?> members ? table.equals(members.table) : super.equals(other);
    }

    @Override
    @SuppressWarnings("RedundantOverride") // It shows that equals keeps Set's contract.
    public int hashCode() {
        return super.hashCode();
    }
}
