package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.EMPTY;
import static dev.ripple.signals.engine.Flags.FAILED;
import static dev.ripple.signals.engine.Flags.UNREAD;
import static dev.ripple.signals.engine.Flags.VOID_RESULT;

import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A node that holds a reference.
 *
 * @param <T> the type of the value
 */
@SuppressWarnings("NullAway") // The flags say when the body and the values are present.
public abstract class RefNode<T extends @Nullable Object> extends ValueNode {
    private @Nullable Supplier<? extends T> body;
    private @Nullable T value;

    /** Makes a Var, or a computed if {@code body} is then {@linkplain #startAsComputed started}. */
    protected RefNode(@Nullable T initial, @Nullable Supplier<? extends T> body) {
        value = initial;
        this.body = body;
    }

    /** Replaces the default test of whether a new value is the same as the old. */
    @SuppressWarnings("unchecked") // It is only ever given this node's values.
    public final void useEquality(BiPredicate<? super T, ? super T> equality) {
        extras().equality = (BiPredicate<Object, Object>) Objects.requireNonNull(equality, "equality");
    }

    @Override
    public final T storedValue() {
        return value;
    }

    @Override
    protected final boolean compute() {
        T next = body.get();
        if (has(VOID_RESULT)) {
            return false;
        }
        if (!has(EMPTY | FAILED)
                && (graph.mutatedAt > checkedAt ? Mutations.isSame(this, value, next) : isSame(value, next))) {
            return false;
        }
        value = next;
        return true;
    }

    /** Writes a plain value. */
    protected final void write(T next) {
        boolean locked = WriteLocks.lock(this);
        try {
            Graph g = Writes.admit(this);
            boolean differs = has(FAILED) || !isSame(value, next);
            boolean returns = differs && has(UNREAD) && isSame(extras().prior, next);
            if (Writes.prepare(g, this, differs)) {
                value = next;
                Writes.publish(g, this, returns);
            }
        } finally {
            WriteLocks.unlock(this, locked);
        }
    }

    @Override
    final boolean isSame(@Nullable Object old, @Nullable Object next) {
        Extras rare = extras;
        if (rare == null || rare.equality == null) {
            return Equality.same(old, next);
        }
        Graph g = Confinement.currentFor(this);
        int cursor = g.pauseTracking();
        try {
            return rare.equality.test(old, next);
        } finally {
            g.resumeTracking(cursor);
        }
    }

    @Override
    public final @Nullable Object body() {
        return body;
    }

    @Override
    @SuppressWarnings("unchecked") // The faces give only this node's own formulas.
    protected final void setBody(@Nullable Object body) {
        this.body = (Supplier<? extends T>) body;
    }

    @Override
    final void keepPrior(Graph g) {
        Extras rare = extras();
        rare.prior = value;
        if (!rare.holdsPrior) {
            rare.holdsPrior = true;
            g.priors.push(this);
            g.due |= Agenda.CLEAN_UP;
        }
    }

    @Override
    @SuppressWarnings("unchecked") // Only keepPrior stores it.
    final void restorePrior() {
        value = (T) extras().prior;
    }

    @Override
    final Runnable saveValue() {
        T saved = value;
        return () -> value = saved;
    }
}
