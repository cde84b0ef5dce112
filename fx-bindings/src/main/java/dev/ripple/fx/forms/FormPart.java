package dev.ripple.fx.forms;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a form needs of a field or a draft.
 *
 * @param edits changes whenever the user edits it
 * @param plan returns the write that saves it. One model can change another, so all are planned before any runs.
 */
record FormPart(Signal<?> edits, BooleanSupplier dirty, Supplier<Runnable> plan, Runnable reset) {
    static <T extends @Nullable Object> Runnable write(Var<T> model, T value) {
        return () -> model.set(value);
    }

    boolean isDirty() {
        return dirty.getAsBoolean();
    }
}
