package dev.ripple.signals;

import dev.ripple.signals.engine.Names;
import dev.ripple.signals.engine.Pull;
import dev.ripple.signals.engine.WriteLocks;
import dev.ripple.signals.engine.Writes;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@code boolean} face of {@link PrimitiveNode}. */
class BooleanNode extends PrimitiveNode<Boolean> implements BooleanSignal {
    private @Nullable BooleanSupplier body;

    private BooleanNode() {}

    BooleanNode(BooleanSupplier body) {
        this.body = body;
        startAsComputed(body);
    }

    @Override
    public final boolean getAsBoolean() {
        Pull.read(this);
        return bits != 0;
    }

    @Override
    public final boolean peekAsBoolean() {
        Pull.peek(this);
        return bits != 0;
    }

    @Override
    public final Boolean storedValue() {
        return bits != 0;
    }

    @Override
    @SuppressWarnings("NullAway") // Only a node with a body is run.
    protected final boolean compute() {
        return offer(body.getAsBoolean() ? 1 : 0);
    }

    @Override
    public final @Nullable BooleanSupplier body() {
        return body;
    }

    @Override
    protected final void setBody(@Nullable Object body) {
        this.body = (BooleanSupplier) body;
    }

    @Override
    public BooleanSignal named(String name) {
        Names.give(this, name);
        return this;
    }

    /** The node behind {@link BooleanVar#of}. */
    static final class Writable extends BooleanNode implements BooleanVar, PrimitiveVar<Boolean> {
        Writable(boolean initial) {
            bits = initial ? 1 : 0;
        }

        @Override
        public void set(boolean value) {
            write(value ? 1 : 0);
        }

        @Override
        public void set(Boolean value) {
            set((boolean) checked(value));
        }

        @Override
        public void toggle() {
            boolean locked = WriteLocks.lock(this);
            try {
                Writes.readToWrite(this);
                set(bits == 0);
            } finally {
                WriteLocks.unlock(this, locked);
            }
        }

        @Override
        public void defineBoolean(BooleanSupplier formula) {
            Writes.define(this, formula);
        }

        @Override
        public Supplier<Boolean> boxed(Object body) {
            return ((BooleanSupplier) body)::getAsBoolean;
        }

        @Override
        public BooleanVar named(String name) {
            Names.give(this, name);
            return this;
        }
    }
}
