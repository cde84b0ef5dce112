package dev.ripple.signals;

import dev.ripple.signals.engine.Names;
import dev.ripple.signals.engine.Pull;
import dev.ripple.signals.engine.WriteLocks;
import dev.ripple.signals.engine.Writes;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@code int} face of {@link PrimitiveNode}. */
class IntNode extends PrimitiveNode<Integer> implements IntSignal {
    private @Nullable IntSupplier body;

    private IntNode() {}

    IntNode(IntSupplier body) {
        this.body = body;
        startAsComputed(body);
    }

    @Override
    public final int getAsInt() {
        Pull.read(this);
        return (int) bits;
    }

    @Override
    public final int peekAsInt() {
        Pull.peek(this);
        return (int) bits;
    }

    @Override
    public final Integer storedValue() {
        return (int) bits;
    }

    @Override
    @SuppressWarnings("NullAway") // Only a node with a body is run.
    protected final boolean compute() {
        return offer(body.getAsInt());
    }

    @Override
    public final @Nullable IntSupplier body() {
        return body;
    }

    @Override
    protected final void setBody(@Nullable Object body) {
        this.body = (IntSupplier) body;
    }

    @Override
    public IntSignal named(String name) {
        Names.give(this, name);
        return this;
    }

    /** The node behind {@link IntVar#of}. */
    static final class Writable extends IntNode implements IntVar, PrimitiveVar<Integer> {
        Writable(int initial) {
            bits = initial;
        }

        @Override
        public void set(int value) {
            write(value);
        }

        @Override
        public void set(Integer value) {
            set((int) checked(value));
        }

        @Override
        public void updateInt(IntUnaryOperator change) {
            boolean locked = WriteLocks.lock(this);
            try {
                Writes.readToWrite(this);
                set(change.applyAsInt((int) bits));
            } finally {
                WriteLocks.unlock(this, locked);
            }
        }

        @Override
        public void defineInt(IntSupplier formula) {
            Writes.define(this, formula);
        }

        @Override
        public Supplier<Integer> boxed(Object body) {
            return ((IntSupplier) body)::getAsInt;
        }

        @Override
        public IntVar named(String name) {
            Names.give(this, name);
            return this;
        }
    }
}
