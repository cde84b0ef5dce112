package dev.ripple.signals.collections;

import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A Var that holds immutable versions of a collection, whatever it is given. */
abstract class Store<T> extends Facade<T> implements Var<T> {
    final Var<T> versions;

    private final T empty;
    /** Carries posts, which a failed formula in {@link #versions} would stop. It joins a graph whenever that does. */
    private final Var<Boolean> doorway = Var.of(true);
    /** The last post, while it is a value that a later one may replace. */
    private @Nullable Letter<T> replaceable;

    Store(Var<T> versions, T empty) {
        super(versions);
        this.versions = versions;
        this.empty = empty;
    }

    /** Returns an immutable version of {@code value} that keeps the objects of {@code old} where they are equal. */
    abstract T succeed(T old, T value);

    abstract T mutableCopy(T version);

    void write(T old, T next) {
        versions.set(next);
    }

    @Override
    public final T get() {
        doorway.peek();
        return super.get();
    }

    @Override
    public final T peek() {
        doorway.peek();
        return Extensions.peekToWrite(versions); // Every edit starts here.
    }

    @Override
    final void rename(String name) {
        super.rename(name);
        doorway.named(name);
    }

    @Override
    public final void set(T value) {
        T old = lastVersion();
        write(old, succeed(old, checked(value)));
    }

    @Override
    public final void define(Supplier<? extends T> formula) {
        Objects.requireNonNull(formula, "A formula cannot be null. Call set to take a formula away.");
        T last = lastVersion();
        UnaryOperator<T> step = old -> {
            doorway.peek();
            return succeed(old, checked(formula.get()));
        };
        Signal<T> results = Signal.stateful(last, step);
        // Untracked, it runs for an edit of a collection that has joined no graph, which a computed would claim.
        versions.define(new Formula<>(formula, () -> Extensions.isTracking() ? results.get() : step.apply(last)));
    }

    @Override
    public final Signal<@Nullable Supplier<? extends T>> formula() {
        return versions.formula().map(formula -> {
            doorway.peek();
            return formula == null ? null : ((Formula<? extends T>) formula).given();
        });
    }

    /** Lets {@code change} edit a copy, so it can be undone like any other write. */
    @Override
    public final void mutate(Consumer<? super T> change) {
        T copy = mutableCopy(peek());
        change.accept(copy);
        set(copy);
    }

    /** Posts an update, not a value, since the value must meet the last version on the Var's own thread. */
    @Override
    public final void post(T value) {
        var letter = new Letter<>(mutableCopy(checked(value)));
        boolean alone = Signals.isIdle();
        synchronized (this) {
            if (alone && replaceable != null) {
                replaceable.value = letter.value;
                return;
            }
            replaceable = alone ? letter : null;
        }
        try {
            send(() -> open(letter));
        } catch (RuntimeException refusal) {
            open(letter);
            throw refusal;
        }
    }

    @Override
    public final void postUpdate(UnaryOperator<T> change) {
        Objects.requireNonNull(change, "change");
        synchronized (this) {
            replaceable = null;
        }
        send(() -> change.apply(peek()));
    }

    private void send(Supplier<T> value) {
        doorway.postUpdate(same -> {
            set(value.get());
            return same;
        });
    }

    private synchronized T open(Letter<T> letter) {
        if (replaceable == letter) {
            replaceable = null;
        }
        return letter.value;
    }

    private T lastVersion() {
        try {
            return peek();
        } catch (Exception failure) {
            return empty; // A failed formula has no items to keep. On a foreign thread, the write is refused next.
        }
    }

    private T checked(T value) {
        return Objects.requireNonNull(value, () -> "'" + name() + "' cannot hold null. Give it an empty collection.");
    }

    private record Formula<T>(Supplier<? extends T> given, Supplier<T> results) implements Supplier<T> {
        @Override
        public T get() {
            return results.get();
        }
    }

    private static final class Letter<T> {
        T value;

        Letter(T value) {
            this.value = value;
        }
    }
}
