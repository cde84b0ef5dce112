package dev.ripple.signals;

import static dev.ripple.signals.Flags.FAILED;
import static dev.ripple.signals.Flags.VOID_RESULT;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A node that holds a primitive as its bits, which are also what equality compares. */
abstract class PrimitiveNode<T, B> extends ValueNode<T> {
    long bits;

    /** Stores what the body returned, and tells whether it is a change. */
    final boolean offer(long next) {
        if (next == bits || has(VOID_RESULT)) {
            return false;
        }
        bits = next;
        return true;
    }

    final void write(long next) {
        Graph g = Writes.admit(this);
        boolean returns = readIndex == UNREAD && next == extras().priorBits;
        if (Writes.prepare(g, this, next != bits || has(FAILED))) {
            bits = next;
            Writes.publish(g, this, returns);
        }
    }

    final T unboxable(@Nullable T boxed) {
        if (boxed == null) {
            throw new NullPointerException(
                    "'" + name() + "' holds a primitive, so it cannot be null. Use Var.of for a value that may be.");
        }
        return boxed;
    }

    /** Reads the bits without tracking. */
    final long peekBits() {
        readUntracked();
        return bits;
    }

    final long bitsToUpdate() {
        readToWrite();
        return bits;
    }

    /** The body is a field of each subclass, in its exact type, so that a run needs no cast. */
    abstract void setBody(@Nullable B body);

    @Override
    abstract @Nullable B body();

    final void defineUnboxed(B formula) {
        Writes.define(this, formula, () -> setBody(formula));
    }

    @SuppressWarnings("unchecked") // The bodies are this node's own.
    final Signal<@Nullable Supplier<? extends T>> formulaAs(Function<B, Supplier<T>> box) {
        return bodySignal(
                body -> body instanceof Unboxing<?> boxed ? (Supplier<T>) boxed.formula() : box.apply((B) body));
    }

    @Override
    final void dropBody() {
        setBody(null);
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
    final Runnable snapshot() {
        B savedBody = body();
        long savedBits = bits;
        return () -> {
            setBody(savedBody);
            bits = savedBits;
        };
    }
}
