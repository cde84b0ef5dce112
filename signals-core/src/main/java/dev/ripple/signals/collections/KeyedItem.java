package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An item with the key that it is sorted or grouped by. When the key changes, the pair is replaced. */
record KeyedItem<K extends @Nullable Object, E extends @Nullable Object>(K key, E item) {
    static <K extends @Nullable Object, E extends @Nullable Object> ListSignal<KeyedItem<K, E>> each(
            Signal<List<E>> source, Function<? super E, ? extends K> key) {
        return Views.map(source, item -> new KeyedItem<>(key.apply(item), item), false);
    }
}
