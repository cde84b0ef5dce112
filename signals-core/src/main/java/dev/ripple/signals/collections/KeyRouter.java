package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.OrderedEntry;
import dev.ripple.signals.collections.persistent.PersistentMap;
import dev.ripple.signals.engine.Family;
import dev.ripple.signals.engine.Routing;
import dev.ripple.signals.engine.ValueNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets readers depend on one key of a value, such as a map or a selection. Each key in use has a computed, and a change
 * marks only those of the keys that it concerns.
 */
final class KeyRouter<K extends @Nullable Object, T extends @Nullable Object> implements Supplier<T> {
    private final Signal<T> router;
    private final BiFunction<T, T, List<K>> changedKeys;
    private final List<Family<K, ?>> families = new ArrayList<>(2);

    /** Makes a router, given what names each key that may differ between two values. */
    KeyRouter(Supplier<? extends T> source, BiFunction<T, T, List<K>> changedKeys) {
        this.changedKeys = changedKeys;
        router = Signal.<T>computed(source, (a, b) -> a == b).named("ripple:keys");
        Routing.install((ValueNode) router, this::route);
    }

    /** Returns a router for the versions of a map. */
    @SuppressWarnings("unchecked") // The order holds the map's entries.
    static <K extends @Nullable Object, V extends @Nullable Object> KeyRouter<K, PersistentMap<K, V>> ofMap(
            Supplier<PersistentMap<K, V>> source) {
        return new KeyRouter<>(source, (old, next) -> {
            Diff diff = next.order.since(old.order);
            Object[] entries = Chunks.replace(diff.added(), 0, 0, diff.removedFrom(diff.before));
            Arrays.setAll(entries, index -> ((OrderedEntry<?, ?>) entries[index]).entry.getKey());
            return (List<K>) Arrays.asList(entries);
        });
    }

    /** Returns a family, as {@code Signals.family} does, of computeds that each read one key's part of {@link #get}. */
    <S extends Signal<?>> Function<K, S> family(Function<K, S> computedFor) {
        var family = new Family<K, S>(computedFor, member -> null); // Their readers and the router hold the members.
        families.add(family);
        return family;
    }

    /** Returns the whole value. Only the members of the families may call this, as no other reader would be marked. */
    @Override
    public T get() {
        return router.get();
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // They are the router's own results.
    private void route(@Nullable Object old, @Nullable Object next, Consumer<ValueNode> mark) {
        for (K key : changedKeys.apply((T) old, (T) next)) {
            for (Family<K, ?> family : families) {
                if (family.find(key) instanceof ValueNode member) {
                    mark.accept(member);
                }
            }
        }
    }
}
