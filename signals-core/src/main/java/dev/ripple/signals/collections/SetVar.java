package dev.ripple.signals.collections;

import dev.ripple.signals.Var;
import dev.ripple.signals.collections.persistent.PersistentMap;
import dev.ripple.signals.collections.persistent.PersistentSet;
import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A set that can be edited, with its items in the order of insertion. It is a {@link Var} of immutable versions, so each
 * edit can be batched, rolled back and undone. Replacing the whole set concerns only the readers of items that differ.
 *
 * @param <E> the type of the items, which may be null
 */
public interface SetVar<E extends @Nullable Object> extends SetSignal<E>, Var<Set<E>> {
    /** Returns a new set that starts with a copy of {@code items}. */
    static <E extends @Nullable Object> SetVar<E> of(Collection<? extends E> items) {
        return new SetStore<>(PersistentSet.<E>succeeding(PersistentMap.empty(), items));
    }

    /** Returns a new set with no items. */
    static <E extends @Nullable Object> SetVar<E> empty() {
        return new SetStore<>(PersistentMap.empty());
    }

    /** Adds an item, and tells whether it was absent. */
    default boolean add(E item) {
        PersistentMap<E, Boolean> old = PersistentSet.tableOf(peek());
        set(new PersistentSet<>(old.with(item, true)));
        return !old.containsKey(item);
    }

    /** Adds items, as one change. */
    default void addAll(Collection<? extends E> items) {
        PersistentMap<E, Boolean> table = PersistentSet.tableOf(peek());
        for (E item : items) {
            table = table.with(item, true);
        }
        set(new PersistentSet<>(table));
    }

    /** Removes an item, and tells whether it was present. */
    default boolean remove(E item) {
        PersistentMap<E, Boolean> old = PersistentSet.tableOf(peek());
        set(new PersistentSet<>(old.without(item)));
        return old.containsKey(item);
    }

    /** Removes an item if it is present, and adds it if not. */
    default void toggle(E item) {
        if (peek().contains(item)) {
            remove(item);
        } else {
            add(item);
        }
    }

    /** Removes all items. */
    default void clear() {
        set(new PersistentSet<>(PersistentMap.empty()));
    }

    @Override
    SetSignal<E> asReadOnly();

    @Override
    SetVar<E> named(String name);
}
