package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list that can only be read. */
final class ListFacade<E extends @Nullable Object> extends Facade<List<E>> implements ListSignal<E> {
    ListFacade(Signal<List<E>> versions) {
        super(versions);
    }

    @Override
    public ListSignal<E> named(String name) {
        rename(name);
        return this;
    }
}
