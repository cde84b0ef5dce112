package dev.ripple.signals.collections;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives one of the engine's signals the type of a collection. It is no node, so it costs a change nothing. */
abstract class Facade<T extends @Nullable Object> implements Signal<T> {
    private final Signal<T> signal;

    Facade(Signal<T> signal) {
        this.signal = signal;
    }

    @Override
    public final T get() {
        return signal.get();
    }

    @Override
    public final T peek() {
        return signal.peek();
    }

    @Override
    public final String name() {
        return signal.name();
    }

    @Override
    public final Optional<NodeView> node() {
        return signal.node();
    }

    void rename(String name) {
        signal.named(name);
    }

    @Override
    public final String toString() {
        return signal.toString();
    }
}
