package dev.ripple.signals.collections;

import dev.ripple.signals.Var;
import dev.ripple.signals.collections.persistent.PersistentMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map that can be edited, with its keys in the order of insertion. It is a {@link Var} of immutable versions, so each
 * edit can be batched, rolled back and undone. Replacing the whole map concerns only the readers of keys that differ.
 *
 * @param <K> the type of the keys, which may be null
 * @param <V> the type of the values, which may be null
 */
public interface MapVar<K extends @Nullable Object, V extends @Nullable Object>
        extends MapSignal<K, V>, Var<Map<K, V>> {
    /** Returns a new map that starts with a copy of {@code entries}. */
    static <K extends @Nullable Object, V extends @Nullable Object> MapVar<K, V> of(
            Map<? extends K, ? extends V> entries) {
        return new MapStore<>(PersistentMap.from(entries));
    }

    /** Returns a new map with no keys. */
    static <K extends @Nullable Object, V extends @Nullable Object> MapVar<K, V> empty() {
        return new MapStore<>(PersistentMap.empty());
    }

    /** Sets a key's value, and returns the old one or null. Equal plain data is no change. */
    default @Nullable V put(K key, V value) {
        return Store.<Map<K, V>>edit(this, old -> PersistentMap.<K, V>from(old).with(key, value))
                .get(key);
    }

    /** Puts all of {@code entries}, as one change. */
    default void putAll(Map<? extends K, ? extends V> entries) {
        update(old -> {
            PersistentMap<K, V> next = PersistentMap.from(old);
            for (Map.Entry<? extends K, ? extends V> entry : entries.entrySet()) {
                next = next.with(entry.getKey(), entry.getValue());
            }
            return next;
        });
    }

    /** Removes a key, and returns its value or null. */
    default @Nullable V remove(K key) {
        return Store.<Map<K, V>>edit(this, old -> PersistentMap.<K, V>from(old).without(key))
                .get(key);
    }

    /** Removes all keys. */
    default void clear() {
        set(PersistentMap.empty());
    }

    @Override
    MapSignal<K, V> asReadOnly();

    @Override
    MapVar<K, V> named(String name);
}
