package dev.ripple.signals;

import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;

/** A {@link Var} of {@code int} values that is written and read without boxing. It refuses null. */
public interface IntVar extends IntSignal, Var<Integer> {
    /** Returns a new Var that holds {@code initial}. */
    static IntVar of(int initial) {
        return new IntNode.Writable(initial);
    }

    /** Sets the value as {@link Var#set} does, unboxed. */
    void set(int value);

    /** Updates the value as {@link #update} does, unboxed. */
    void updateInt(IntUnaryOperator change);

    /** Gives this Var a formula as {@link #define} does, unboxed. */
    void defineInt(IntSupplier formula);

    @Override
    default IntSignal asReadOnly() {
        return new ReadOnlyView.OfInt(this);
    }

    @Override
    IntVar named(String name);
}
