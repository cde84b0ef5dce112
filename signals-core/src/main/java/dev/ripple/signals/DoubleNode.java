package dev.ripple.signals;

import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@code double} face of {@link PrimitiveNode}. */
class DoubleNode extends PrimitiveNode<Double, DoubleSupplier> implements DoubleSignal {
    private @Nullable DoubleSupplier body;

    private DoubleNode() {}

    DoubleNode(DoubleSupplier body) {
        this.body = body;
        startAsComputed(body);
    }

    @Override
    public final double getAsDouble() {
        read();
        return Double.longBitsToDouble(bits);
    }

    @Override
    public final double peekAsDouble() {
        return Double.longBitsToDouble(peekBits());
    }

    @Override
    @SuppressWarnings("NullAway") // Only a node with a body is run.
    final boolean compute() {
        return offer(Double.doubleToLongBits(body.getAsDouble()));
    }

    @Override
    final @Nullable DoubleSupplier body() {
        return body;
    }

    @Override
    final Double storedValue() {
        return Double.longBitsToDouble(bits);
    }

    @Override
    final void setBody(@Nullable DoubleSupplier body) {
        this.body = body;
    }

    @Override
    public DoubleSignal named(String name) {
        super.named(name);
        return this;
    }

    /** The node behind {@link DoubleVar#of}. */
    static final class Writable extends DoubleNode implements DoubleVar {
        Writable(double initial) {
            bits = Double.doubleToLongBits(initial);
        }

        @Override
        public void set(double value) {
            write(Double.doubleToLongBits(value));
        }

        @Override
        public void set(Double value) {
            set((double) unboxable(value));
        }

        @Override
        public void updateDouble(DoubleUnaryOperator change) {
            set(change.applyAsDouble(Double.longBitsToDouble(bitsToUpdate())));
        }

        @Override
        public void defineDouble(DoubleSupplier formula) {
            defineUnboxed(formula);
        }

        @Override
        public void define(Supplier<? extends Double> formula) {
            defineUnboxed(new Unboxing<>(this, formula));
        }

        @Override
        public Signal<@Nullable Supplier<? extends Double>> formula() {
            return formulaAs(body -> body::getAsDouble);
        }

        @Override
        public void post(Double value) {
            Posts.value(this, unboxable(value));
        }

        @Override
        public void postUpdate(UnaryOperator<Double> change) {
            Posts.update(this, change);
        }

        @Override
        public DoubleVar named(String name) {
            super.named(name);
            return this;
        }
    }
}
