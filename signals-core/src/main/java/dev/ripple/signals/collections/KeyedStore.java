package dev.ripple.signals.collections;

import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.OrderedEntry;
import dev.ripple.signals.collections.persistent.PersistentMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A store of tables whose readers can depend on one key. A Var for each key that was ever read would pile up, so keys
 * share stripes, about as many as the table has keys. A write marks the readers of one stripe, and each of them is a computed that stops
 * the change unless its own key was meant.
 */
abstract class KeyedStore<K extends @Nullable Object, V extends @Nullable Object, T> extends Store<T> {
    private static final int FEWEST_STRIPES = 4096;

    private final Function<T, PersistentMap<K, V>> tableOf;
    private final Map<Integer, IntVar> stripes = new HashMap<>();
    /** A power of two. Readers from when the table was smaller are still on the stripes of the lesser powers. */
    private int stripeCount = FEWEST_STRIPES;

    KeyedStore(T initial, T empty, Function<T, PersistentMap<K, V>> tableOf) {
        super(Var.of(initial), empty);
        this.tableOf = tableOf;
    }

    /** Returns the current version, and makes the running computed depend on little more than one key of it. */
    final T versionFor(@Nullable Object key) {
        if (versions.formula().get() != null) {
            return get();
        }
        T version = peek();
        stripeCount = Math.max(
                stripeCount, Integer.highestOneBit(tableOf.apply(version).size()));
        stripes.computeIfAbsent(
                        stripeOf(java.util.Objects.hashCode(key), stripeCount),
                        absent -> IntVar.of(0).named("ripple:key"))
                .getAsInt();
        return version;
    }

    @Override
    final void write(T old, T next) {
        Signals.batch(() -> {
            versions.set(next);
            if (!stripes.isEmpty()) {
                Diff diff = tableOf.apply(next)
                        .order
                        .since(tableOf.apply(old).order)
                        .refined();
                announce(diff.removedFrom(diff.before));
                announce(diff.added());
            }
        });
    }

    private void announce(Object[] pairs) {
        for (Object pair : pairs) {
            for (int count = stripeCount; count >= FEWEST_STRIPES; count /= 2) {
                IntVar stripe = stripes.get(
                        stripeOf(java.util.Objects.hashCode(((OrderedEntry<?, ?>) pair).entry.getKey()), count));
                if (stripe != null) {
                    stripe.set(stripe.peekAsInt() + 1);
                }
            }
        }
    }

    private static int stripeOf(int hash, int count) {
        return count + ((hash ^ (hash >>> 16)) & (count - 1));
    }
}
