package dev.ripple.signals;

import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;

/** A signal of {@code long} values that is computed, compared and read without boxing. */
public interface LongSignal extends Signal<Long>, LongSupplier {
    /** Returns a signal that is kept equal to what {@code body} returns, as {@link Signal#computed} does. */
    static LongSignal computed(LongSupplier body) {
        return new LongNode(body);
    }

    /** Returns a signal of a value outside the graph, as {@link Signal#polled} does. */
    static LongSignal polled(LongSupplier poll, Source source) {
        var node = new LongNode(poll);
        node.attachBy(source);
        return node;
    }

    /** Returns the value as {@link #get} does, unboxed. */
    @Override
    long getAsLong();

    /** Returns the value as {@link #peek} does, unboxed. */
    long peekAsLong();

    @Override
    default Long get() {
        return getAsLong();
    }

    /** Returns a computed as {@link #map} does, with nothing boxed. */
    default LongSignal mapLong(LongUnaryOperator mapper) {
        return computed(new Mapping.Unboxed<LongSupplier>(() -> mapper.applyAsLong(getAsLong()), mapper));
    }

    @Override
    LongSignal named(String name);
}
