package dev.ripple.signals.collections;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.PersistentMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map that can only be read. */
class MapFacade<K extends @Nullable Object, V extends @Nullable Object> extends Facade<Map<K, V>>
        implements MapSignal<K, V> {
    private final MapKeys<K, V> keys = new MapKeys<>(() -> PersistentMap.from(get()));

    MapFacade(Signal<Map<K, V>> versions) {
        super(versions);
    }

    @Override
    public final Signal<@Nullable V> at(K key) {
        return keys.at(key);
    }

    @Override
    public final BooleanSignal has(K key) {
        return keys.has(key);
    }

    @Override
    public MapSignal<K, V> named(String name) {
        rename(name);
        return this;
    }
}
