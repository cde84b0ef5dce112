package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.FAILED;
import static dev.ripple.signals.engine.Flags.UNREAD;
import static dev.ripple.signals.engine.Flags.VOID_RESULT;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A node that holds a primitive as its bits, which are also what equality compares. */
public abstract class BitsNode extends ValueNode {
    /** The value, in a form that the subclass chooses. */
    protected long bits;

    /** Makes a Var, or a computed if it is then {@linkplain #startAsComputed started}. */
    protected BitsNode() {}

    /** Stores what the body returned, and tells whether it is a change. */
    protected final boolean offer(long next) {
        if (next == bits || has(VOID_RESULT)) {
            return false;
        }
        bits = next;
        return true;
    }

    /** Writes a plain value. */
    protected final void write(long next) {
        boolean locked = WriteLocks.lock(this);
        try {
            Graph g = Writes.admit(this);
            boolean returns = has(UNREAD) && next == extras().priorBits;
            if (Writes.prepare(g, this, next != bits || has(FAILED))) {
                bits = next;
                Writes.publish(g, this, returns);
            }
        } finally {
            WriteLocks.unlock(this, locked);
        }
    }

    @Override
    final boolean isSame(@Nullable Object old, @Nullable Object next) {
        return Objects.equals(old, next);
    }

    @Override
    final void keepPrior(Graph g) {
        extras().priorBits = bits;
    }

    @Override
    final void restorePrior() {
        bits = extras().priorBits;
    }

    @Override
    final Runnable saveValue() {
        long saved = bits;
        return () -> bits = saved;
    }
}
