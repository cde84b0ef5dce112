package dev.ripple.fx.internal.imports;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;

/**
 * Gives each observable one companion. It holds both weakly, and goes by identity, as lists and list properties are
 * equal by content.
 */
public final class WeakIdentityCache<V> {
    private final Map<Key, WeakReference<V>> companions = new HashMap<>();
    private final ReferenceQueue<Observable> collected = new ReferenceQueue<>();

    /** Returns the observable's companion, which {@code create} makes if there is none. */
    public synchronized V share(Observable observable, Supplier<? extends V> create) {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            companions.remove(gone);
        }
        var key = new Key(Objects.requireNonNull(observable, "observable"), collected);
        WeakReference<V> known = companions.get(key);
        V companion = known == null ? null : known.get();
        if (companion == null) {
            companion = create.get();
            companions.put(key, new WeakReference<>(companion));
        }
        return companion;
    }

    private static final class Key extends WeakReference<Observable> {
        private final int hash;

        Key(Observable observable, ReferenceQueue<Observable> collected) {
            super(observable, collected);
            hash = System.identityHashCode(observable);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Observable observable = get();
            return this == other || (observable != null && other instanceof Key key && key.refersTo(observable));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
