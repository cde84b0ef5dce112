package dev.ripple.signals.collections;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A map that can only be read. */
class MapFacade<K extends @Nullable Object, V extends @Nullable Object> extends Facade<Map<K, V>>
        implements MapSignal<K, V> {
    private final Function<K, Map<K, V>> versionFor;

    /** Takes what reads the current version on behalf of one key. */
    MapFacade(Signal<Map<K, V>> versions, Function<K, Map<K, V>> versionFor) {
        super(versions);
        this.versionFor = versionFor;
    }

    @Override
    public final Signal<@Nullable V> at(K key) {
        return Signal.computed(() -> versionFor.apply(key).get(key));
    }

    @Override
    public final BooleanSignal has(K key) {
        return BooleanSignal.computed(() -> versionFor.apply(key).containsKey(key));
    }

    @Override
    public MapSignal<K, V> named(String name) {
        rename(name);
        return this;
    }
}
