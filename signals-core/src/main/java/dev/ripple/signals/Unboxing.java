package dev.ripple.signals;

import dev.ripple.signals.engine.Delegating;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A boxed formula as the body of a primitive Var of any kind. It is no lambda so that the formula can be got back. */
record Unboxing<T>(PrimitiveVar<T> target, Supplier<? extends T> delegate)
        implements IntSupplier, LongSupplier, DoubleSupplier, BooleanSupplier, Delegating {
    private T get() {
        return target.checked(delegate.get());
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
