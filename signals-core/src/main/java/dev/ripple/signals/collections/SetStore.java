package dev.ripple.signals.collections;

import dev.ripple.signals.BooleanSignal;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The object behind {@link SetVar#of}. */
final class SetStore<E extends @Nullable Object> extends KeyedStore<E, Boolean, Set<E>> implements SetVar<E> {
    SetStore(Table<E, Boolean> items) {
        super(new Members<>(items), new Members<>(Table.empty()), Members::tableOf);
    }

    @Override
    Set<E> succeed(Set<E> old, Set<E> value) {
        return value instanceof Members ? value : new Members<>(Members.succeeding(Members.tableOf(old), value));
    }

    @Override
    Set<E> mutableCopy(Set<E> version) {
        return new LinkedHashSet<>(version);
    }

    @Override
    public BooleanSignal has(E item) {
        return BooleanSignal.computed(() -> versionFor(item).contains(item));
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
