package dev.ripple.fx.forms;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An editable copy of a saved value. It follows that value until it is edited, and again once it is edited back. */
final class Draft<T extends @Nullable Object> {
    final Var<T> edited;
    private final Supplier<T> saved;
    private final Var<Optional<Edit<T>>> edit = Var.of(Optional.empty());

    private record Edit<T extends @Nullable Object>(T value) {}

    Draft(Supplier<T> saved) {
        this.saved = saved;
        edited = edit.named("edit").field(this::valueOf, (before, value) -> editTo(value));
    }

    private T valueOf(Optional<Edit<T>> made) {
        return made.isPresent() ? made.get().value() : saved.get();
    }

    private Optional<Edit<T>> editTo(T value) {
        return Objects.equals(value, Signals.untracked(saved)) ? Optional.empty() : Optional.of(new Edit<>(value));
    }

    boolean differs() {
        return !Objects.equals(edited.get(), saved.get());
    }

    /** Returns what changes with each edit, and not with the saved value. */
    Signal<?> edits() {
        return edit;
    }

    void reset() {
        edit.set(Optional.empty());
    }
}
