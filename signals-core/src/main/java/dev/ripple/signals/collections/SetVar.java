package dev.ripple.signals.collections;

import dev.ripple.signals.Var;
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
        return new SetStore<>(PersistentSet.<E>from(items));
    }

    /** Returns a new set with no items. */
    static <E extends @Nullable Object> SetVar<E> empty() {
        return new SetStore<>(PersistentSet.empty());
    }

    /** Adds an item, and tells whether it was absent. */
    default boolean add(E item) {
        return !Store.<Set<E>>edit(this, old -> PersistentSet.<E>from(old).with(item))
                .contains(item);
    }

    /** Adds items, as one change. */
    default void addAll(Collection<? extends E> items) {
        update(old -> {
            PersistentSet<E> next = PersistentSet.from(old);
            for (E item : items) {
                next = next.with(item);
            }
            return next;
        });
    }

    /** Removes an item, and tells whether it was present. */
    default boolean remove(E item) {
        return Store.<Set<E>>edit(this, old -> PersistentSet.<E>from(old).without(item))
                .contains(item);
    }

    /** Removes an item if it is present, and adds it if not. */
    default void toggle(E item) {
        update(old -> {
            PersistentSet<E> items = PersistentSet.from(old);
            return items.contains(item) ? items.without(item) : items.with(item);
        });
    }

    /** Removes all items. */
    default void clear() {
        set(PersistentSet.empty());
    }

    @Override
    SetSignal<E> asReadOnly();

    @Override
    SetVar<E> named(String name);
}
