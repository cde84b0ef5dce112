package dev.ripple.signals;

import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A computed that can be written, by writing the Var that it is computed from. */
final class DerivedVar<W extends @Nullable Object, T extends @Nullable Object> extends ObjectNode<T> implements Var<T> {
    private final Var<W> whole;
    private final BiFunction<? super W, ? super T, ? extends W> write;
    /** Gives the old whole to {@link #write}. A conversion needs none, so it can overwrite a failed formula. */
    private final Supplier<W> base;

    DerivedVar(
            Var<W> whole,
            Function<? super W, ? extends T> read,
            Supplier<W> base,
            BiFunction<? super W, ? super T, ? extends W> write) {
        super(() -> read.apply(whole.get()));
        this.whole = whole;
        Objects.requireNonNull(read, "read");
        this.base = base;
        this.write = Objects.requireNonNull(write, "write");
        flags |= Flags.UNCLAIMING;
    }

    @Override
    public void set(T value) {
        whole.set(write.apply(base.get(), value));
    }

    @Override
    public void define(Supplier<? extends T> formula) {
        Objects.requireNonNull(formula, "formula");
        W rest = base.get();
        whole.define(() -> write.apply(rest, formula.get()));
    }

    @Override
    public void mutate(Consumer<? super T> change) {
        Signals.batch(() -> {
            whole.mutate(all -> {});
            super.mutate(change);
        });
    }

    @Override
    public Var<T> named(String name) {
        super.named(name);
        return this;
    }
}
