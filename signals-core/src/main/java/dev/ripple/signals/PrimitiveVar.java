package dev.ripple.signals;

import dev.ripple.signals.engine.Writes;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The boxed methods of the primitive Vars. */
interface PrimitiveVar<T> extends NodeVar<T> {
    /** Returns a formula that boxes what {@code body} returns. */
    Supplier<T> boxed(Object body);

    default T checked(@Nullable T value) {
        if (value == null) {
            throw new NullPointerException(
                    "'" + name() + "' holds a primitive, so it cannot be null. Use Var.of for a value that may be.");
        }
        return value;
    }

    @Override
    default void define(Supplier<? extends T> formula) {
        Writes.requireFormula(formula);
        Writes.define(self(), new Unboxing<>(this, formula));
    }

    @Override
    @SuppressWarnings("unchecked") // The bodies are this node's own.
    default Supplier<? extends T> formulaOf(Object body) {
        return body instanceof Unboxing<?> unboxing ? (Supplier<T>) unboxing.delegate() : boxed(body);
    }

    @Override
    default void post(T value) {
        NodeVar.super.post(checked(value));
    }
}
