package dev.ripple.signals;

import static dev.ripple.signals.Flags.EMPTY;
import static dev.ripple.signals.Flags.FAILED;
import static dev.ripple.signals.Flags.HOLDS_PRIOR;
import static dev.ripple.signals.Flags.UNCLAIMING;
import static dev.ripple.signals.Flags.VOID_RESULT;

import dev.ripple.signals.engine.Equality;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A node that holds a reference. */
@SuppressWarnings("NullAway") // The flags say when the body and the values are present.
class ObjectNode<T extends @Nullable Object> extends ValueNode<T> {
    private @Nullable Supplier<? extends T> body;
    private @Nullable T value;

    private ObjectNode() {}

    ObjectNode(Supplier<? extends T> body) {
        this.body = body;
        startAsComputed(body);
    }

    ObjectNode(T initial, UnaryOperator<T> step) {
        value = initial;
        body = () -> step.apply(value);
        startAsComputed(step);
    }

    final ObjectNode<T> withEquality(BiPredicate<? super T, ? super T> equality) {
        Objects.requireNonNull(equality, "equality");
        @SuppressWarnings("unchecked") // It is only ever given this node's values.
        var erased = (BiPredicate<Object, Object>) equality;
        extras().equality = erased;
        return this;
    }

    /** Lets plain reads leave this computed, and so its inputs, free to join any graph. */
    final ObjectNode<T> unclaiming() {
        flags |= UNCLAIMING;
        return this;
    }

    @Override
    public final T get() {
        read();
        return value;
    }

    @Override
    final boolean compute() {
        T next = body.get();
        if (has(VOID_RESULT) || (!has(EMPTY | FAILED) && same(value, next))) {
            return false;
        }
        value = next;
        return true;
    }

    private boolean same(T old, T next) {
        Extras rare = extras;
        if (rare == null || rare.equality == null) {
            return Equality.same(old, next);
        }
        return Signals.untracked(() -> rare.equality.test(old, next));
    }

    @Override
    final @Nullable Object body() {
        return body;
    }

    @Override
    final T storedValue() {
        return value;
    }

    @Override
    final void dropBody() {
        body = null;
    }

    @Override
    final void keepPrior(Graph g) {
        extras().prior = value;
        if (!has(HOLDS_PRIOR)) {
            flags |= HOLDS_PRIOR;
            g.priors.push(this);
            g.looseEnds = true;
        }
    }

    @SuppressWarnings("unchecked") // Only keepPrior stores it.
    private T prior() {
        return (T) extras().prior;
    }

    /** Lets go of the prior value, which would otherwise stay reachable and could be changed in place. */
    final void releasePrior() {
        extras().prior = null;
        readIndex = 0;
        flags &= ~HOLDS_PRIOR;
    }

    @Override
    final void restorePrior() {
        value = prior();
    }

    @Override
    final Runnable snapshot() {
        Supplier<? extends T> savedBody = body;
        T savedValue = value;
        return () -> {
            body = savedBody;
            value = savedValue;
        };
    }

    /** The node behind {@link Var#of}. */
    static final class Writable<T extends @Nullable Object> extends ObjectNode<T> implements Var<T> {
        Writable(T initial) {
            super.value = initial;
        }

        @Override
        public void set(T next) {
            Graph g = Writes.admit(this);
            boolean differs = has(FAILED) || !super.same(super.value, next);
            boolean returns = differs && readIndex == UNREAD && super.same(super.prior(), next);
            if (Writes.prepare(g, this, differs)) {
                super.value = next;
                Writes.publish(g, this, returns);
            }
        }

        @Override
        public void define(Supplier<? extends T> formula) {
            Writes.define(this, formula, () -> super.body = formula);
        }

        @Override
        @SuppressWarnings("unchecked") // The bodies are this node's own.
        public Signal<@Nullable Supplier<? extends T>> formula() {
            return bodySignal(body -> (Supplier<? extends T>) body);
        }

        @Override
        public void post(T value) {
            Posts.value(this, value);
        }

        @Override
        public void postUpdate(UnaryOperator<T> change) {
            Posts.update(this, change);
        }

        @Override
        public Var<T> named(String name) {
            super.named(name);
            return this;
        }
    }
}
