package dev.ripple.signals;

import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;

/** A {@link Var} of {@code double} values that is written and read without boxing. It refuses null. */
public interface DoubleVar extends DoubleSignal, Var<Double> {
    /** Returns a new Var that holds {@code initial}. */
    static DoubleVar of(double initial) {
        return new DoubleNode.Writable(initial);
    }

    /** Sets the value as {@link Var#set} does, unboxed. */
    void set(double value);

    /** Updates the value as {@link #update} does, unboxed. */
    void updateDouble(DoubleUnaryOperator change);

    /** Posts the value as {@link Var#post} does, and takes an {@code int} too. */
    default void post(double value) {
        post(Double.valueOf(value));
    }

    /** Gives this Var a formula as {@link #define} does, unboxed. */
    void defineDouble(DoubleSupplier formula);

    @Override
    default DoubleSignal asReadOnly() {
        return new ReadOnlyView.OfDouble(this);
    }

    @Override
    DoubleVar named(String name);
}
