package dev.ripple.signals;

import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@code long} face of {@link PrimitiveNode}. */
class LongNode extends PrimitiveNode<Long, LongSupplier> implements LongSignal {
    private @Nullable LongSupplier body;

    private LongNode() {}

    LongNode(LongSupplier body) {
        this.body = body;
        startAsComputed(body);
    }

    @Override
    public final long getAsLong() {
        read();
        return bits;
    }

    @Override
    public final long peekAsLong() {
        return peekBits();
    }

    @Override
    @SuppressWarnings("NullAway") // Only a node with a body is run.
    final boolean compute() {
        return offer(body.getAsLong());
    }

    @Override
    final @Nullable LongSupplier body() {
        return body;
    }

    @Override
    final Long storedValue() {
        return bits;
    }

    @Override
    final void setBody(@Nullable LongSupplier body) {
        this.body = body;
    }

    @Override
    public LongSignal named(String name) {
        super.named(name);
        return this;
    }

    /** The node behind {@link LongVar#of}. */
    static final class Writable extends LongNode implements LongVar {
        Writable(long initial) {
            bits = initial;
        }

        @Override
        public void set(long value) {
            write(value);
        }

        @Override
        public void set(Long value) {
            set((long) unboxable(value));
        }

        @Override
        public void updateLong(LongUnaryOperator change) {
            set(change.applyAsLong(bitsToUpdate()));
        }

        @Override
        public void defineLong(LongSupplier formula) {
            defineUnboxed(formula);
        }

        @Override
        public void define(Supplier<? extends Long> formula) {
            defineUnboxed(new Unboxing<>(this, formula));
        }

        @Override
        public Signal<@Nullable Supplier<? extends Long>> formula() {
            return formulaAs(body -> body::getAsLong);
        }

        @Override
        public void post(Long value) {
            Posts.value(this, unboxable(value));
        }

        @Override
        public void postUpdate(UnaryOperator<Long> change) {
            Posts.update(this, change);
        }

        @Override
        public LongVar named(String name) {
            super.named(name);
            return this;
        }
    }
}
