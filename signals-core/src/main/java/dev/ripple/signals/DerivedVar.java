package dev.ripple.signals;

import dev.ripple.signals.engine.Mutations;
import dev.ripple.signals.engine.ValueNode;
import dev.ripple.signals.engine.Writes;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A computed that can be written, by writing the Var that it is computed from. */
@SuppressWarnings("NullAway") // A conversion ignores the old whole, so it is given null.
final class DerivedVar<W extends @Nullable Object, T extends @Nullable Object> extends ObjectNode.Unclaiming<T>
        implements Var<T> {
    private final Var<W> whole;
    private final Function<? super W, ? extends T> read;
    private final BiFunction<? super W, ? super T, ? extends W> write;
    /** False for a conversion, which can therefore overwrite a failed formula, and a waiting post. */
    private final boolean needsOldWhole;

    DerivedVar(
            Var<W> whole,
            Function<? super W, ? extends T> read,
            BiFunction<? super W, ? super T, ? extends W> write,
            boolean needsOldWhole) {
        super(new Mapping<W, T>(whole, read));
        this.whole = whole;
        this.read = read;
        this.write = Objects.requireNonNull(write, "write");
        this.needsOldWhole = needsOldWhole;
    }

    /** Returns the whole for a write to build on, without letting its formula claim a thread. */
    @SuppressWarnings("unchecked") // The Var is the node.
    private W oldWhole() {
        if (whole instanceof ValueNode node) {
            Writes.readToWrite(node);
            return (W) node.storedValue();
        }
        return whole.peek();
    }

    @Override
    public void set(T value) {
        if (needsOldWhole) {
            whole.update(old -> write.apply(old, value));
        } else {
            whole.set(write.apply(null, value));
        }
    }

    @Override
    public void define(Supplier<? extends T> formula) {
        Writes.requireFormula(formula);
        W rest = needsOldWhole ? oldWhole() : null;
        whole.define(() -> write.apply(rest, formula.get()));
    }

    @Override
    public Signal<@Nullable Supplier<? extends T>> formula() {
        return whole.formula().map(formula -> formula == null ? null : () -> read.apply(formula.get()));
    }

    @Override
    public void mutate(Consumer<? super T> change) {
        whole.mutate(all -> Mutations.mutate(this, () -> change.accept(peek())));
    }

    @Override
    public void post(T value) {
        if (needsOldWhole) {
            whole.postUpdate(old -> write.apply(old, value));
        } else {
            whole.post(write.apply(null, value));
        }
    }

    @Override
    public void postUpdate(UnaryOperator<T> change) {
        whole.postUpdate(onWhole(change));
    }

    @Override
    public void update(UnaryOperator<T> change) {
        whole.update(onWhole(change));
    }

    private UnaryOperator<W> onWhole(UnaryOperator<T> change) {
        Objects.requireNonNull(change, "change");
        return old -> write.apply(old, change.apply(read.apply(old)));
    }

    @Override
    public Var<T> named(String name) {
        super.named(name);
        return this;
    }
}
