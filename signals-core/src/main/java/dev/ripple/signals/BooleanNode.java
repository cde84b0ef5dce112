package dev.ripple.signals;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@code boolean} face of {@link PrimitiveNode}. */
class BooleanNode extends PrimitiveNode<Boolean, BooleanSupplier> implements BooleanSignal {
    private @Nullable BooleanSupplier body;

    private BooleanNode() {}

    BooleanNode(BooleanSupplier body) {
        this.body = body;
        startAsComputed(body);
    }

    @Override
    public final boolean getAsBoolean() {
        read();
        return bits != 0;
    }

    @Override
    public final boolean peekAsBoolean() {
        return peekBits() != 0;
    }

    @Override
    @SuppressWarnings("NullAway") // Only a node with a body is run.
    final boolean compute() {
        return offer(body.getAsBoolean() ? 1 : 0);
    }

    @Override
    final @Nullable BooleanSupplier body() {
        return body;
    }

    @Override
    final Boolean storedValue() {
        return bits != 0;
    }

    @Override
    final void setBody(@Nullable BooleanSupplier body) {
        this.body = body;
    }

    @Override
    public BooleanSignal named(String name) {
        super.named(name);
        return this;
    }

    /** The node behind {@link BooleanVar#of}. */
    static final class Writable extends BooleanNode implements BooleanVar {
        Writable(boolean initial) {
            bits = initial ? 1 : 0;
        }

        @Override
        public void set(boolean value) {
            write(value ? 1 : 0);
        }

        @Override
        public void set(Boolean value) {
            set((boolean) unboxable(value));
        }

        @Override
        public void toggle() {
            set(bitsToUpdate() == 0);
        }

        @Override
        public void defineBoolean(BooleanSupplier formula) {
            defineUnboxed(formula);
        }

        @Override
        public void define(Supplier<? extends Boolean> formula) {
            defineUnboxed(new Unboxing<>(this, formula));
        }

        @Override
        public Signal<@Nullable Supplier<? extends Boolean>> formula() {
            return formulaAs(body -> body::getAsBoolean);
        }

        @Override
        public void post(Boolean value) {
            Posts.value(this, unboxable(value));
        }

        @Override
        public void postUpdate(UnaryOperator<Boolean> change) {
            Posts.update(this, change);
        }

        @Override
        public BooleanVar named(String name) {
            super.named(name);
            return this;
        }
    }
}
