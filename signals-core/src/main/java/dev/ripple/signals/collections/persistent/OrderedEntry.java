package dev.ripple.signals.collections.persistent;

import dev.ripple.signals.engine.Equality;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entry of a {@link PersistentMap}, with a label that gives its position among the others. */
public class OrderedEntry<K extends @Nullable Object, V extends @Nullable Object> {
    /** What users see. It stays the same object when only the label changes. */
    public final Map.Entry<K, V> entry;

    final int hash;
    private final long label;

    /** Gives an entry a label. */
    public OrderedEntry(Map.Entry<K, V> entry, long label) {
        this.entry = entry;
        this.label = label;
        hash = hashOf(entry.getKey());
    }

    static int hashOf(@Nullable Object key) {
        int hash = Objects.hashCode(key);
        return hash ^ (hash >>> 16);
    }

    /** Returns a number that rises along the map. */
    public long label() {
        return label;
    }

    final boolean hasKey(@Nullable Object key, int keyHash) {
        return hash == keyHash && Objects.equals(key, entry.getKey());
    }

    final boolean isSameAs(OrderedEntry<?, ?> other) {
        return Equality.same(entry.getKey(), other.entry.getKey())
                && Equality.same(entry.getValue(), other.entry.getValue());
    }
}
