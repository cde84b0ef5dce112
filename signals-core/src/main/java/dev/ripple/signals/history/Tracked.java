package dev.ripple.signals.history;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A Var in a history, with what it held when the history last took note. */
final class Tracked<T extends @Nullable Object> {
    /** The label of a step that changes only this Var. */
    String label = "";
    /** How far apart such steps may be and still merge. Null if they never do. */
    @Nullable Duration pause;

    private final Var<T> target;
    private final Signal<@Nullable Supplier<? extends T>> formula;
    private final Var<Content<T>> noted;

    Tracked(Var<T> target) {
        this.target = target;
        formula = target.formula();
        noted = Var.of(content());
    }

    boolean hasChanged() {
        return !content().equals(noted.get());
    }

    /** Takes note of what the Var holds now, and returns the way there. */
    Edit<T> note() {
        var edit = new Edit<>(this, noted.peek(), content());
        noted.set(edit.after());
        return edit;
    }

    @SuppressWarnings("NullAway") // Without a formula, the value is a T.
    void restore(Content<T> content) {
        if (content.formula() != null) {
            target.define(content.formula());
        } else {
            target.set(content.value());
        }
    }

    /** A formula's result is no part of the content: it is not an edit, and need not be worked out. */
    private Content<T> content() {
        Supplier<? extends T> current = formula.get();
        return new Content<>(current, current == null ? target.get() : null);
    }

    /** A formula, or else a value. */
    record Content<T extends @Nullable Object>(
            @Nullable Supplier<? extends T> formula,
            @Nullable T value) {}

    /** What one step did to one Var. */
    record Edit<T extends @Nullable Object>(Tracked<T> tracked, Content<T> before, Content<T> after) {
        /** Returns this edit and a later one of the same Var as one, or null if they cancel out. */
        @SuppressWarnings("unchecked") // The same Var has the same type.
        @Nullable Edit<T> then(Edit<?> later) {
            return before.equals(later.after) ? null : new Edit<>(tracked, before, (Content<T>) later.after);
        }

        void undo() {
            tracked.restore(before);
        }

        void redo() {
            tracked.restore(after);
        }
    }
}
