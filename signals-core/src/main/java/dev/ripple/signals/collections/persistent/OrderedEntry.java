package dev.ripple.signals.collections.persistent;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entry of a {@link PersistentMap}, with its place in the table's order. Its entry object outlives a change of place. */
public class OrderedEntry<K extends @Nullable Object, V extends @Nullable Object> {
    public final Map.Entry<K, V> entry;
    public final int hash;
    private final long place;

    public OrderedEntry(Map.Entry<K, V> entry, long place) {
        this.entry = entry;
        this.place = place;
        hash = hashOf(entry.getKey());
    }

    public static int hashOf(@Nullable Object key) {
        int hash = Objects.hashCode(key);
        return hash ^ (hash >>> 16);
    }

    /** Rises along the table. */
    public long place() {
        return place;
    }

    public final boolean hasKey(@Nullable Object key, int keyHash) {
        return hash == keyHash && Objects.equals(key, entry.getKey());
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof OrderedEntry<?, ?> pair && entry.equals(pair.entry);
    }

    @Override
    public final int hashCode() {
        return hash;
    }
}
