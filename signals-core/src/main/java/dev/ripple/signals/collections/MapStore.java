package dev.ripple.signals.collections;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.persistent.PersistentMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The object behind {@link MapVar#of}. */
final class MapStore<K extends @Nullable Object, V extends @Nullable Object> extends Store<Map<K, V>>
        implements MapVar<K, V> {
    private final MapSignal<K, V> readOnly = new MapFacade<>(this);

    MapStore(PersistentMap<K, V> entries) {
        super(Var.of(entries));
    }

    @Override
    Map<K, V> replace(Map<K, V> old, Map<K, V> value) {
        return PersistentMap.<K, V>from(old).replacedBy(value);
    }

    @Override
    Map<K, V> mutableCopy(Map<K, V> version) {
        return new LinkedHashMap<>(version);
    }

    @Override
    public Signal<@Nullable V> at(K key) {
        return readOnly.at(key);
    }

    @Override
    public BooleanSignal has(K key) {
        return readOnly.has(key);
    }

    @Override
    public MapSignal<K, V> asReadOnly() {
        return readOnly;
    }

    @Override
    public MapVar<K, V> named(String name) {
        rename(name);
        return this;
    }
}
