package dev.ripple.signals;

import dev.ripple.signals.engine.Names;
import org.jspecify.annotations.Nullable;

/** A signal that never changes. It is no node, so it joins no graph and remembers no reader. */
final class Constant<T extends @Nullable Object> implements Signal<T> {
    private final T value;
    private String name = "constant";

    Constant(T value) {
        this.value = value;
    }

    @Override
    public T get() {
        return value;
    }

    @Override
    public T peek() {
        return value;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Signal<T> named(String name) {
        this.name = Names.checked(name);
        return this;
    }

    @Override
    public String toString() {
        return name + " = " + value;
    }
}
