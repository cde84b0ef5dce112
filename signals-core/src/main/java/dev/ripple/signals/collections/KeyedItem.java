package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An item, as its list stores it, with the key that it is sorted or grouped by. A new key makes a new pair. */
record KeyedItem(@Nullable Object key, Object stored) {
    static <E extends @Nullable Object> ListSignal<KeyedItem> each(Signal<List<E>> source, Function<? super E, ?> key) {
        return Views.map(source, stored -> new KeyedItem(key.apply(Views.<E>itemOf(stored)), stored), null);
    }
}
