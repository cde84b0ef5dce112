package dev.ripple.signals;

import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@code int} face of {@link PrimitiveNode}. */
class IntNode extends PrimitiveNode<Integer, IntSupplier> implements IntSignal {
    private @Nullable IntSupplier body;

    private IntNode() {}

    IntNode(IntSupplier body) {
        this.body = body;
        startAsComputed(body);
    }

    @Override
    public final int getAsInt() {
        read();
        return (int) bits;
    }

    @Override
    public final int peekAsInt() {
        return (int) peekBits();
    }

    @Override
    @SuppressWarnings("NullAway") // Only a node with a body is run.
    final boolean compute() {
        return offer(body.getAsInt());
    }

    @Override
    final @Nullable IntSupplier body() {
        return body;
    }

    @Override
    final Integer storedValue() {
        return (int) bits;
    }

    @Override
    final void setBody(@Nullable IntSupplier body) {
        this.body = body;
    }

    @Override
    public IntSignal named(String name) {
        super.named(name);
        return this;
    }

    /** The node behind {@link IntVar#of}. */
    static final class Writable extends IntNode implements IntVar {
        Writable(int initial) {
            bits = initial;
        }

        @Override
        public void set(int value) {
            write(value);
        }

        @Override
        public void set(Integer value) {
            set((int) unboxable(value));
        }

        @Override
        public void updateInt(IntUnaryOperator change) {
            set(change.applyAsInt((int) bitsToUpdate()));
        }

        @Override
        public void defineInt(IntSupplier formula) {
            defineUnboxed(formula);
        }

        @Override
        public void define(Supplier<? extends Integer> formula) {
            defineUnboxed(new Unboxing<>(this, formula));
        }

        @Override
        public Signal<@Nullable Supplier<? extends Integer>> formula() {
            return formulaAs(body -> body::getAsInt);
        }

        @Override
        public void post(Integer value) {
            Posts.value(this, unboxable(value));
        }

        @Override
        public void postUpdate(UnaryOperator<Integer> change) {
            Posts.update(this, change);
        }

        @Override
        public IntVar named(String name) {
            super.named(name);
            return this;
        }
    }
}
