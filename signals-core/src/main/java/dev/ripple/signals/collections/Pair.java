package dev.ripple.signals.collections;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entry of a {@link Table}, with its place in the table's order. Its entry object outlives a change of place. */
class Pair<K extends @Nullable Object, V extends @Nullable Object> {
    final Map.Entry<K, V> entry;
    final int hash;
    private final long place;

    Pair(Map.Entry<K, V> entry, long place) {
        this.entry = entry;
        this.place = place;
        hash = hashOf(entry.getKey());
    }

    static int hashOf(@Nullable Object key) {
        int hash = Objects.hashCode(key);
        return hash ^ (hash >>> 16);
    }

    /** Rises along the table. */
    long place() {
        return place;
    }

    final boolean hasKey(@Nullable Object key, int keyHash) {
        return hash == keyHash && Objects.equals(key, entry.getKey());
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Pair<?, ?> pair && entry.equals(pair.entry);
    }

    @Override
    public final int hashCode() {
        return hash;
    }
}
