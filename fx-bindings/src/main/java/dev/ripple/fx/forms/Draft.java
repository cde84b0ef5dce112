package dev.ripple.fx.forms;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An editable copy of what a model shows. It follows the model until it is edited, and again once it is edited back.
 * Each row has an edit of its own, which waits while another row is shown.
 *
 * @param <E> what is edited: text, or the value itself
 */
final class Draft<E extends @Nullable Object> {
    final Var<E> edited;
    private final Signal<?> model;
    private final Supplier<E> saved;
    private final Signal<? extends Optional<?>> row;
    private final BooleanSignal submitted;
    private final Var<Map<Object, Edit<E>>> edits =
            Var.<Map<Object, Edit<E>>>of(Map.of()).named("ripple:edits");

    /**
     * One row's edit.
     *
     * @param base the model's value that the user knew of
     * @param changesValue false if the value is another object than the saved one, but equals it
     */
    private record Edit<E extends @Nullable Object>(
            E value, @Nullable Object base, boolean changesValue) {}

    /** Takes in {@code saved} what to show for the model. */
    Draft(Signal<?> model, Supplier<E> saved, Signal<? extends Optional<?>> row, BooleanSignal submitted) {
        this.model = model;
        this.saved = saved;
        this.row = row;
        this.submitted = submitted;
        edited = edits.field(
                this::valueIn, (all, value) -> Signals.untracked(() -> with(all, editTo(editIn(all), value))));
    }

    private E valueIn(Map<Object, Edit<E>> all) {
        Edit<E> edit = editIn(all);
        return edit == null ? saved.get() : edit.value();
    }

    private @Nullable Edit<E> editIn(Map<Object, Edit<E>> all) {
        Edit<E> edit = all.get(row.get());
        return edit == null || edit.changesValue() || Extensions.same(edit.base(), model.get()) ? edit : null;
    }

    private @Nullable Edit<E> editTo(@Nullable Edit<E> last, E value) {
        if (row.get().isEmpty() || Extensions.same(value, saved.get())) {
            return null;
        }
        // After a refused commit, the user has seen any conflict.
        boolean changesValue = !Objects.equals(value, saved.get());
        boolean keepsBase = last != null && changesValue && !submitted.get();
        return new Edit<>(value, last != null && keepsBase ? last.base() : model.get(), changesValue);
    }

    private Map<Object, Edit<E>> with(Map<Object, Edit<E>> all, @Nullable Edit<E> edit) {
        Map<Object, Edit<E>> next = new HashMap<>(all);
        next.compute(row.peek(), (key, old) -> edit);
        return next;
    }

    boolean differs() {
        return !Objects.equals(edited.get(), saved.get());
    }

    /** Tells whether the model has changed since the edit began. */
    boolean isOutdated() {
        Edit<E> edit = editIn(edits.get());
        return edit != null && !Objects.equals(edit.base(), model.get());
    }

    /** Returns what changes with each edit, and not with the model. */
    Object edits() {
        return edits.get();
    }

    /** Bases the edit on the model's present value. */
    void keep() {
        edits.update(all -> Signals.untracked(() -> with(all, editTo(null, valueIn(all)))));
    }

    boolean hasEditInAnotherRow() {
        return edits.get().entrySet().stream()
                .anyMatch(edit ->
                        !edit.getKey().equals(row.get()) && edit.getValue().changesValue());
    }

    void resetAllRows() {
        edits.set(Map.of());
    }

    void reset() {
        edits.update(all -> with(all, null));
    }
}
