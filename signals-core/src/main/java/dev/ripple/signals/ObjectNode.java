package dev.ripple.signals;

import dev.ripple.signals.engine.Names;
import dev.ripple.signals.engine.Pull;
import dev.ripple.signals.engine.RefNode;
import dev.ripple.signals.engine.Writes;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A signal that holds a reference. */
class ObjectNode<T extends @Nullable Object> extends RefNode<T> implements NodeSignal<T> {
    ObjectNode(Supplier<? extends T> body) {
        super(null, body);
        startAsComputed(body);
    }

    /** Makes a Var or, with a {@code step}, a computed that is given its last result. */
    ObjectNode(T initial, @Nullable UnaryOperator<T> step) {
        super(initial, null);
        if (step != null) {
            setBody(new Mapping<T, T>(this::storedValue, step));
            startAsComputed(step);
        }
    }

    final ObjectNode<T> withEquality(BiPredicate<? super T, ? super T> equality) {
        useEquality(equality);
        return this;
    }

    @Override
    public final T get() {
        Pull.read(this);
        return storedValue();
    }

    @Override
    public Signal<T> named(String name) {
        Names.give(this, name);
        return this;
    }

    /** A computed that plain reads leave free to join any graph, and with it its inputs. */
    static class Unclaiming<T extends @Nullable Object> extends ObjectNode<T> {
        Unclaiming(Supplier<? extends T> body) {
            super(body);
        }

        @Override
        protected final boolean claimsNoThread() {
            return true;
        }
    }

    /** The node behind {@link Var#of}. */
    static final class Writable<T extends @Nullable Object> extends ObjectNode<T> implements NodeVar<T> {
        Writable(T initial) {
            super(initial, null);
        }

        @Override
        public boolean isVar() {
            return true;
        }

        @Override
        public void set(T value) {
            write(value);
        }

        @Override
        public void define(Supplier<? extends T> formula) {
            Writes.define(this, formula);
        }

        @Override
        @SuppressWarnings("unchecked") // The bodies are this node's own.
        public Supplier<? extends T> formulaOf(Object body) {
            return (Supplier<? extends T>) body;
        }

        @Override
        public Var<T> named(String name) {
            Names.give(this, name);
            return this;
        }
    }
}
