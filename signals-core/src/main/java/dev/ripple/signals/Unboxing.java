package dev.ripple.signals;

import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A boxed formula as the body of a primitive Var of any kind. It is no lambda so that the formula can be got back. */
record Unboxing<T>(PrimitiveNode<T, ?> node, Supplier<? extends T> formula)
        implements IntSupplier, LongSupplier, DoubleSupplier, BooleanSupplier {
    Unboxing {
        Writes.requireFormula(formula);
    }

    private T get() {
        return node.unboxable(formula.get());
    }

    @Override
    public int getAsInt() {
        return (Integer) get();
    }

    @Override
    public long getAsLong() {
        return (Long) get();
    }

    @Override
    public double getAsDouble() {
        return (Double) get();
    }

    @Override
    public boolean getAsBoolean() {
        return (Boolean) get();
    }
}
