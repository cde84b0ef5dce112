package dev.ripple.signals.collections;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.persistent.PersistentSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The object behind {@link SetVar#of}. */
final class SetStore<E extends @Nullable Object> extends Store<Set<E>> implements SetVar<E> {
    private final MapKeys<E, Boolean> keys = new MapKeys<>(() -> PersistentSet.<E>from(get()).map);

    SetStore(PersistentSet<E> items) {
        super(Var.of(items));
    }

    @Override
    Set<E> replace(Set<E> old, Set<E> value) {
        return PersistentSet.<E>from(old).replacedBy(value);
    }

    @Override
    Set<E> mutableCopy(Set<E> version) {
        return new LinkedHashSet<>(version);
    }

    @Override
    public BooleanSignal has(E item) {
        return keys.has(item);
    }

    @Override
    public SetSignal<E> asReadOnly() {
        return new ReadOnly<>(this);
    }

    @Override
    public SetVar<E> named(String name) {
        rename(name);
        return this;
    }

    private static final class ReadOnly<E extends @Nullable Object> extends Facade<Set<E>> implements SetSignal<E> {
        private final SetSignal<E> set;

        ReadOnly(SetSignal<E> set) {
            super(set);
            this.set = set;
        }

        @Override
        public BooleanSignal has(E item) {
            return set.has(item);
        }

        @Override
        public SetSignal<E> named(String name) {
            rename(name);
            return this;
        }
    }
}
