package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.PersistentList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The items of a list by key, as {@link ListSignal#groupBy} returns them. A key is present while it has items.
 *
 * @param <K> the type of the keys, which may be null
 * @param <E> the type of the items, which may be null
 */
public interface Groups<K extends @Nullable Object, E extends @Nullable Object> extends MapSignal<K, List<E>> {
    /** Returns the items that have a key as a list of their own, which is empty while the key is absent. */
    default ListSignal<E> group(K key) {
        return ListSignal.<E>computed(() -> Objects.requireNonNullElse(get(key), PersistentList.<E>empty()))
                .named("group");
    }

    /**
     * Returns the first item that has a key, and makes the running computed or effect depend on that group alone. With
     * unique keys, this looks a row up by its id. It is empty if there is no such item, or if that item is null.
     */
    default Optional<E> first(K key) {
        List<E> items = get(key);
        return items == null ? Optional.empty() : Optional.ofNullable(items.get(0));
    }

    @Override
    Groups<K, E> named(String name);
}
