package dev.ripple.signals.collections;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.persistent.PersistentMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The signals for single keys of a map or a set. They are set up when the first is asked for, as most maps need none. */
final class MapKeys<K extends @Nullable Object, V extends @Nullable Object> {
    private final Supplier<PersistentMap<K, V>> map;
    /** If two threads race to set it up, the families of both work. */
    private @Nullable Families<K, V> families;

    private record Families<K extends @Nullable Object, V extends @Nullable Object>(
            Function<K, Signal<@Nullable V>> at, Function<K, BooleanSignal> has) {}

    MapKeys(Supplier<PersistentMap<K, V>> map) {
        this.map = map;
    }

    Signal<@Nullable V> at(K key) {
        return families().at.apply(key);
    }

    BooleanSignal has(K key) {
        return families().has.apply(key);
    }

    private Families<K, V> families() {
        Families<K, V> known = families;
        if (known == null) {
            KeyRouter<K, PersistentMap<K, V>> router = KeyRouter.ofMap(map);
            families = known = new Families<>(
                    router.family(key -> Signal.<@Nullable V>computed(
                                    () -> router.get().get(key))
                            .named("value of a key")),
                    router.family(
                            key -> BooleanSignal.computed(() -> router.get().containsKey(key))
                                    .named("has a key")));
        }
        return known;
    }
}
