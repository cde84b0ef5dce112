package dev.ripple.signals.collections;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.PersistentSet;
import dev.ripple.signals.engine.Hooks;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A set that changes over time, and whose readers can depend on one item. Its value is an immutable set that is cheap to
 * keep; reading that depends on all items.
 *
 * @param <E> the type of the items, which may be null
 */
public interface SetSignal<E extends @Nullable Object> extends Signal<Set<E>> {
    /** Returns a signal of whether an item is present. */
    BooleanSignal has(E item);

    /** Tells whether an item is present, and makes the running computed or effect depend on that alone. */
    default boolean contains(E item) {
        return Hooks.isTracking() ? has(item).getAsBoolean() : peek().contains(item);
    }

    /** Returns a list of the items, in this set's order. Its changes are this set's. */
    default ListSignal<E> items() {
        return Views.<E, Boolean, E>entries(() -> PersistentSet.<E>from(get()).map, each -> each.entry.getKey())
                .named("items");
    }

    /** Returns a signal of the number of items. */
    default IntSignal size() {
        return IntSignal.computed(() -> get().size()).named("size");
    }

    @Override
    SetSignal<E> named(String name);
}
