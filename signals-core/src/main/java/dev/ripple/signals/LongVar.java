package dev.ripple.signals;

import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;

/** A {@link Var} of {@code long} values that is written and read without boxing. It refuses null. */
public interface LongVar extends LongSignal, Var<Long> {
    /** Returns a new Var that holds {@code initial}. */
    static LongVar of(long initial) {
        return new LongNode.Writable(initial);
    }

    /** Sets the value as {@link Var#set} does, unboxed. */
    void set(long value);

    /** Updates the value as {@link #update} does, unboxed. */
    void updateLong(LongUnaryOperator change);

    /** Posts the value as {@link Var#post} does, and takes an {@code int} too. */
    default void post(long value) {
        post(Long.valueOf(value));
    }

    /** Gives this Var a formula as {@link #define} does, unboxed. */
    void defineLong(LongSupplier formula);

    @Override
    default LongSignal asReadOnly() {
        return new ReadOnlyView.OfLong(this);
    }

    @Override
    LongVar named(String name);
}
