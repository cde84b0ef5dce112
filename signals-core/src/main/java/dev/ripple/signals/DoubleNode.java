package dev.ripple.signals;

import dev.ripple.signals.engine.Names;
import dev.ripple.signals.engine.Pull;
import dev.ripple.signals.engine.WriteLocks;
import dev.ripple.signals.engine.Writes;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@code double} face of {@link PrimitiveNode}. */
class DoubleNode extends PrimitiveNode<Double> implements DoubleSignal {
    private @Nullable DoubleSupplier body;

    private DoubleNode() {}

    DoubleNode(DoubleSupplier body) {
        this.body = body;
        startAsComputed(body);
    }

    @Override
    public final double getAsDouble() {
        Pull.read(this);
        return Double.longBitsToDouble(bits);
    }

    @Override
    public final double peekAsDouble() {
        Pull.peek(this);
        return Double.longBitsToDouble(bits);
    }

    @Override
    public final Double storedValue() {
        return Double.longBitsToDouble(bits);
    }

    @Override
    @SuppressWarnings("NullAway") // Only a node with a body is run.
    protected final boolean compute() {
        return offer(Double.doubleToLongBits(body.getAsDouble()));
    }

    @Override
    public final @Nullable DoubleSupplier body() {
        return body;
    }

    @Override
    protected final void setBody(@Nullable Object body) {
        this.body = (DoubleSupplier) body;
    }

    @Override
    public DoubleSignal named(String name) {
        Names.give(this, name);
        return this;
    }

    /** The node behind {@link DoubleVar#of}. */
    static final class Writable extends DoubleNode implements DoubleVar, PrimitiveVar<Double> {
        Writable(double initial) {
            bits = Double.doubleToLongBits(initial);
        }

        @Override
        public void set(double value) {
            write(Double.doubleToLongBits(value));
        }

        @Override
        public void set(Double value) {
            set((double) checked(value));
        }

        @Override
        public void updateDouble(DoubleUnaryOperator change) {
            boolean locked = WriteLocks.lock(this);
            try {
                Writes.readToWrite(this);
                set(change.applyAsDouble(Double.longBitsToDouble(bits)));
            } finally {
                WriteLocks.unlock(this, locked);
            }
        }

        @Override
        public void defineDouble(DoubleSupplier formula) {
            Writes.define(this, formula);
        }

        @Override
        public Supplier<Double> boxed(Object body) {
            return ((DoubleSupplier) body)::getAsDouble;
        }

        @Override
        public DoubleVar named(String name) {
            Names.give(this, name);
            return this;
        }
    }
}
