package dev.ripple.signals;

import dev.ripple.signals.engine.Names;
import dev.ripple.signals.engine.Pull;
import dev.ripple.signals.engine.WriteLocks;
import dev.ripple.signals.engine.Writes;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@code long} face of {@link PrimitiveNode}. */
class LongNode extends PrimitiveNode<Long> implements LongSignal {
    private @Nullable LongSupplier body;

    private LongNode() {}

    LongNode(LongSupplier body) {
        this.body = body;
        startAsComputed(body);
    }

    @Override
    public final long getAsLong() {
        Pull.read(this);
        return bits;
    }

    @Override
    public final long peekAsLong() {
        Pull.peek(this);
        return bits;
    }

    @Override
    public final Long storedValue() {
        return bits;
    }

    @Override
    @SuppressWarnings("NullAway") // Only a node with a body is run.
    protected final boolean compute() {
        return offer(body.getAsLong());
    }

    @Override
    public final @Nullable LongSupplier body() {
        return body;
    }

    @Override
    protected final void setBody(@Nullable Object body) {
        this.body = (LongSupplier) body;
    }

    @Override
    public LongSignal named(String name) {
        Names.give(this, name);
        return this;
    }

    /** The node behind {@link LongVar#of}. */
    static final class Writable extends LongNode implements LongVar, PrimitiveVar<Long> {
        Writable(long initial) {
            bits = initial;
        }

        @Override
        public void set(long value) {
            write(value);
        }

        @Override
        public void set(Long value) {
            set((long) checked(value));
        }

        @Override
        public void updateLong(LongUnaryOperator change) {
            boolean locked = WriteLocks.lock(this);
            try {
                Writes.readToWrite(this);
                set(change.applyAsLong(bits));
            } finally {
                WriteLocks.unlock(this, locked);
            }
        }

        @Override
        public void defineLong(LongSupplier formula) {
            Writes.define(this, formula);
        }

        @Override
        public Supplier<Long> boxed(Object body) {
            return ((LongSupplier) body)::getAsLong;
        }

        @Override
        public LongVar named(String name) {
            Names.give(this, name);
            return this;
        }
    }
}
