package dev.ripple.signals;

import dev.ripple.signals.engine.Delegating;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The body of {@link Signal#map}. It and its unboxed kin are no lambdas, so that a node is named after the user's code. */
record Mapping<T extends @Nullable Object, R extends @Nullable Object>(
        Supplier<? extends T> input, Function<? super T, ? extends R> delegate) implements Supplier<R>, Delegating {
    Mapping {
        Objects.requireNonNull(delegate, "mapper");
    }

    @Override
    public R get() {
        return delegate.apply(input.get());
    }

    /** The body of a map to a primitive of any kind. */
    record Unboxed<B>(B body, Object delegate)
            implements IntSupplier, LongSupplier, DoubleSupplier, BooleanSupplier, Delegating {
        Unboxed {
            Objects.requireNonNull(delegate, "mapper");
        }

        @Override
        public int getAsInt() {
            return ((IntSupplier) body).getAsInt();
        }

        @Override
        public long getAsLong() {
            return ((LongSupplier) body).getAsLong();
        }

        @Override
        public double getAsDouble() {
            return ((DoubleSupplier) body).getAsDouble();
        }

        @Override
        public boolean getAsBoolean() {
            return ((BooleanSupplier) body).getAsBoolean();
        }
    }
}
