package dev.ripple.signals.collections;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.engine.Hooks;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map that changes over time, and whose readers can depend on one key. Its value is an immutable map that is cheap to
 * keep; reading that depends on all keys.
 *
 * @param <K> the type of the keys, which may be null
 * @param <V> the type of the values, which may be null
 */
public interface MapSignal<K extends @Nullable Object, V extends @Nullable Object> extends Signal<Map<K, V>> {
    /** Returns the signal of one key's value, which is null while the key is absent. All its readers share it. */
    Signal<@Nullable V> at(K key);

    /** Returns a signal of whether a key is present. */
    BooleanSignal has(K key);

    /** Returns a key's value or null, and makes the running computed or effect depend on that alone. */
    default @Nullable V get(K key) {
        return Hooks.isTracking() ? at(key).get() : peek().get(key);
    }

    /** Tells whether a key is present, and makes the running computed or effect depend on that alone. */
    default boolean containsKey(K key) {
        return Hooks.isTracking() ? has(key).getAsBoolean() : peek().containsKey(key);
    }

    /** Returns a list of the keys, in this map's order. */
    default ListSignal<K> keys() {
        return Views.<K, V, K>entries(this, each -> each.entry.getKey()).named("keys");
    }

    /** Returns a list of the values, in this map's order. */
    default ListSignal<V> values() {
        return Views.<K, V, V>entries(this, each -> each.entry.getValue()).named("values");
    }

    /** Returns a list of the entries, in this map's order. Its changes are this map's. */
    default ListSignal<Map.Entry<K, V>> entries() {
        return Views.<K, V, Map.Entry<K, V>>entries(this, each -> each.entry).named("entries");
    }

    /** Returns a signal of the number of keys. */
    default IntSignal size() {
        return IntSignal.computed(() -> get().size()).named("size");
    }

    @Override
    MapSignal<K, V> named(String name);
}
