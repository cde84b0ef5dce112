package dev.ripple.signals.collections;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.engine.Delegating;
import dev.ripple.signals.engine.Posts;
import dev.ripple.signals.engine.ValueNode;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A Var that holds immutable versions of a collection, whatever it is given. It is one node of the engine. */
abstract class Store<T> extends Facade<T> implements Var<T> {
    private final Var<T> versions;

    Store(Var<T> versions) {
        super(versions);
        this.versions = versions;
    }

    /** Makes an edit, and returns the version before it. */
    @SuppressWarnings("unchecked") // The array holds the Var's value.
    static <T> T edit(Var<T> target, UnaryOperator<T> change) {
        Object[] before = new Object[1];
        target.update(old -> {
            before[0] = old;
            return change.apply(old);
        });
        return (T) before[0];
    }

    /** Returns an immutable version of {@code value} that keeps the objects of {@code old} in place of equal plain data. */
    abstract T replace(T old, T value);

    abstract T mutableCopy(T version);

    @Override
    public final void set(T value) {
        versions.set(replace(lastVersion(), checked(value)));
    }

    @Override
    public final void update(UnaryOperator<T> change) {
        versions.update(old -> replace(old, checked(change.apply(old))));
    }

    @Override
    public final void define(Supplier<? extends T> formula) {
        Objects.requireNonNull(formula, "A formula cannot be null. Call set to take a formula away.");
        versions.define(new Formula(formula));
    }

    @Override
    public final Signal<@Nullable Supplier<? extends T>> formula() {
        return versions.formula().map(formula -> formula instanceof Store<?>.Formula own ? given(own) : null);
    }

    /** Lets {@code change} edit a copy, so it can be undone like any other write. */
    @Override
    public final void mutate(Consumer<? super T> change) {
        update(old -> {
            T copy = mutableCopy(old);
            change.accept(copy);
            return copy;
        });
    }

    @Override
    public final void post(T value) {
        T copy = mutableCopy(checked(value));
        Posts.replace((ValueNode) versions, () -> set(copy));
    }

    @Override
    public final void postUpdate(UnaryOperator<T> change) {
        Objects.requireNonNull(change, "change");
        Posts.append((ValueNode) versions, () -> update(change));
    }

    /** Returns the version that readers last saw. A formula is not evaluated for it. */
    @SuppressWarnings("unchecked") // The node holds only versions.
    private T lastVersion() {
        return (T) Objects.requireNonNull(((ValueNode) versions).storedValue());
    }

    private T checked(T value) {
        return Objects.requireNonNull(value, () -> "'" + name() + "' cannot hold null. Give it an empty collection.");
    }

    @SuppressWarnings("unchecked") // The node has only this store's formulas.
    private Supplier<? extends T> given(Store<?>.Formula own) {
        return (Supplier<? extends T>) own.given;
    }

    /** Turns each result of the user's formula into a version. */
    private final class Formula implements Supplier<T>, Delegating {
        final Supplier<? extends T> given;

        Formula(Supplier<? extends T> given) {
            this.given = given;
        }

        @Override
        public T get() {
            return replace(lastVersion(), checked(given.get()));
        }

        @Override
        public Object delegate() {
            return given;
        }
    }
}
