package dev.ripple.signals;

import java.util.function.BooleanSupplier;

/** A {@link Var} of {@code boolean} values that is written and read without boxing. It refuses null. */
public interface BooleanVar extends BooleanSignal, Var<Boolean> {
    /** Returns a new Var that holds {@code initial}. */
    static BooleanVar of(boolean initial) {
        return new BooleanNode.Writable(initial);
    }

    /** Sets the value as {@link Var#set} does, unboxed. */
    void set(boolean value);

    /** Sets the opposite of the current value, without depending on it. */
    void toggle();

    /** Gives this Var a formula as {@link #define} does, unboxed. */
    void defineBoolean(BooleanSupplier formula);

    @Override
    default BooleanSignal asReadOnly() {
        return new ReadOnlyView.OfBoolean(this);
    }

    @Override
    BooleanVar named(String name);
}
