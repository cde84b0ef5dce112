package dev.ripple.fx.forms;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An editable copy of a saved value. Its formula follows that value until an edit takes the formula away. */
final class Draft<T extends @Nullable Object> {
    final Var<T> edited;

    private final Signal<T> saved;

    @SuppressWarnings("NullAway") // The formula replaces the null, and leaves the model unread until the draft is.
    Draft(Signal<T> saved) {
        this.saved = saved;
        edited = Var.of(null);
        reset();
    }

    boolean differs() {
        return !Objects.equals(edited.get(), saved.get());
    }

    void reset() {
        edited.define(saved);
    }
}
