package dev.ripple.signals;

import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;

/** A signal of {@code int} values that is computed, compared and read without boxing. */
public interface IntSignal extends Signal<Integer>, IntSupplier {
    /** Returns a signal that is kept equal to what {@code body} returns, as {@link Signal#computed} does. */
    static IntSignal computed(IntSupplier body) {
        return new IntNode(body);
    }

    /** Returns a signal of a value outside the graph, as {@link Signal#polled} does. */
    static IntSignal polled(IntSupplier poll, Source source) {
        var node = new IntNode(poll);
        node.attachBy(source);
        return node;
    }

    /** Returns the value as {@link #get} does, unboxed. */
    @Override
    int getAsInt();

    /** Returns the value as {@link #peek} does, unboxed. */
    int peekAsInt();

    @Override
    default Integer get() {
        return getAsInt();
    }

    /** Returns a computed as {@link #map} does, with nothing boxed. */
    default IntSignal mapInt(IntUnaryOperator mapper) {
        return computed(new Mapping.Unboxed<IntSupplier>(() -> mapper.applyAsInt(getAsInt()), mapper));
    }

    @Override
    IntSignal named(String name);
}
