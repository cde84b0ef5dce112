package dev.ripple.fx.input;

import dev.ripple.signals.Signal;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps one input signal of each kind for a node or scene, so that a formula may ask for it on every run. */
final class SharedSignals {
    private record Key(String name) {}

    private SharedSignals() {}

    @SuppressWarnings("unchecked") // A name always stands for the same type.
    static <T> Signal<T> in(Map<Object, Object> properties, String name, Supplier<Signal<T>> create) {
        return (Signal<T>)
                properties.computeIfAbsent(new Key(name), key -> create.get().named(name));
    }
}
