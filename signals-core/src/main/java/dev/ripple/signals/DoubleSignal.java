package dev.ripple.signals;

import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;

/** A signal of {@code double} values that is computed, compared and read without boxing. Values are compared by their bits: NaN equals NaN, and 0.0 differs from -0.0. */
public interface DoubleSignal extends Signal<Double>, DoubleSupplier {
    /** Returns a signal that is kept equal to what {@code body} returns, as {@link Signal#computed} does. */
    static DoubleSignal computed(DoubleSupplier body) {
        return new DoubleNode(body);
    }

    /** Returns a signal of a value outside the graph, as {@link Signal#polled} does. */
    static DoubleSignal polled(DoubleSupplier poll, Source source) {
        var node = new DoubleNode(poll);
        node.attachBy(source);
        return node;
    }

    /** Returns the value as {@link #get} does, unboxed. */
    @Override
    double getAsDouble();

    /** Returns the value as {@link #peek} does, unboxed. */
    double peekAsDouble();

    @Override
    default Double get() {
        return getAsDouble();
    }

    /** Returns a computed as {@link #map} does, with nothing boxed. */
    default DoubleSignal mapDouble(DoubleUnaryOperator mapper) {
        return computed(new Mapping.Unboxed<DoubleSupplier>(() -> mapper.applyAsDouble(getAsDouble()), mapper));
    }

    @Override
    DoubleSignal named(String name);
}
