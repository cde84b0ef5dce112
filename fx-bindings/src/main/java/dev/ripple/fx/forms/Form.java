package dev.ripple.fx.forms;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Edits of a model that are checked, and then saved together or dropped. It needs no toolkit.
 *
 * <pre>{@code
 * var form = new Form();
 * var age = form.field(model.age, Format.integer(locale)).check(years -> years >= 18, "You must be 18.");
 * FormControls.bind(ageField, age);
 * save.setOnAction(event -> form.submit(stage::close));
 * }</pre>
 */
public final class Form implements AutoCloseable {
    private final TrackedList<FormPart> parts = new TrackedList<>("parts");
    private final TrackedList<Field<?>> fields = new TrackedList<>("fields");
    private final TrackedList<Check> checks = new TrackedList<>("checks");
    private final BooleanVar submitted = BooleanVar.of(false);

    private final BooleanSignal dirty =
            BooleanSignal.computed(() -> parts.stream().anyMatch(FormPart::isDirty));
    private final BooleanSignal pending = BooleanSignal.computed(
            () -> fields.stream().anyMatch(field -> field.pending().get()));
    private final Signal<Optional<String>> error = Signal.computed(() -> checks.stream()
            .filter(check -> !check.test().getAsBoolean())
            .map(Check::message)
            .findFirst());
    private final Signal<Optional<String>> shownError =
            Signal.computed(() -> submitted.get() ? error.get() : Optional.empty());
    private final BooleanSignal valid = BooleanSignal.computed(
            () -> fields.stream().allMatch(field -> field.error().get().isEmpty())
                    && error.get().isEmpty()
                    && !pending.get());

    /** A submit that waits for async checks. */
    private @Nullable Scope waiting;

    private record Check(BooleanSupplier test, String message) {}

    /** Makes a form with no fields. */
    public Form() {}

    /** Adds a field in which {@code model} is edited as text. */
    public <T extends @Nullable Object> Field<T> field(Var<T> model, Format<T> format) {
        var field = new Field<>(model, format, submitted);
        fields.add(field);
        parts.add(field.asPart());
        return field;
    }

    /** Adds a copy of {@code model} for a control that needs no parsing, such as a check box or a slider. */
    public <T extends @Nullable Object> Var<T> draft(Var<T> model) {
        var draft = new Draft<>(Objects.requireNonNull(model, "model"));
        parts.add(new FormPart(
                draft.edits(), draft::differs, () -> FormPart.write(model, draft.edited.get()), draft::reset));
        return draft.edited;
    }

    /** Adds a check that belongs to no one field, and returns this form. The test reads fields' values and drafts. */
    public Form check(BooleanSupplier test, String message) {
        checks.add(new Check(Objects.requireNonNull(test, "test"), Objects.requireNonNull(message, "message")));
        return this;
    }

    /** Returns whether every check has answered, and neither the form nor any field has an error. */
    public BooleanSignal valid() {
        return valid;
    }

    /** Returns whether any field or draft differs from its model. */
    public BooleanSignal dirty() {
        return dirty;
    }

    /** Returns whether an async check has yet to answer. */
    public BooleanSignal pending() {
        return pending;
    }

    /** Returns the message of the first of the form's own checks that fails. */
    public Signal<Optional<String>> error() {
        return error;
    }

    /** Returns the form's own error once a commit has been refused, and until then nothing. */
    public Signal<Optional<String>> shownError() {
        return shownError;
    }

    /**
     * If the form is {@link #valid}, writes what is dirty to the model in one transaction and resets the form. Otherwise
     * shows all errors.
     *
     * @return whether the form was valid
     */
    public boolean commit() {
        if (!valid.peekAsBoolean()) {
            submitted.set(true);
            return false;
        }
        List<Runnable> writes = Signals.untracked(() -> parts.stream()
                .filter(FormPart::isDirty)
                .map(part -> part.plan().get())
                .toList());
        Signals.transaction(() -> {
            writes.forEach(Runnable::run);
            reset();
        });
        return true;
    }

    /**
     * Commits as soon as no async check is pending, which may be now, and if that succeeds runs {@code onCommitted}. An
     * edit, a reset or another submit cancels the wait, so only what was submitted is ever saved.
     */
    public void submit(Runnable onCommitted) {
        Objects.requireNonNull(onCommitted, "onCommitted");
        stopWaiting();
        asyncChecks().forEach(AsyncCheck::retryIfFailed);
        Runnable finish = () -> {
            stopWaiting();
            if (commit()) {
                onCommitted.run();
            }
        };
        if (pending.peekAsBoolean()) {
            waiting = Scope.detached(() -> afterAnswers(finish));
            submitted.set(true);
        } else {
            finish.run();
        }
    }

    private void afterAnswers(Runnable finish) {
        List<?> submittedEdits = Signals.untracked(this::edits);
        Effect.of(() -> {
            if (!edits().equals(submittedEdits)) {
                stopWaiting();
            } else if (!pending.get()) {
                Signals.runIsolated(finish);
            }
        });
    }

    private List<?> edits() {
        return parts.stream().map(part -> part.edits().get()).toList();
    }

    /** Drops all edits, so that the fields follow the model again, and hides the errors. */
    public void reset() {
        Signals.batch(() -> {
            stopWaiting();
            Signals.runUntracked(
                    () -> parts.stream().forEach(part -> part.reset().run()));
            submitted.set(false);
        });
    }

    /** Cancels the async checks, and a submit that waits for them. A form with none needs no closing. */
    @Override
    public void close() {
        stopWaiting();
        asyncChecks().forEach(AsyncCheck::close);
    }

    private List<AsyncCheck<?>> asyncChecks() {
        return Signals.untracked(() -> fields.stream()
                .<AsyncCheck<?>>flatMap(field -> field.asyncChecks.stream())
                .toList());
    }

    private void stopWaiting() {
        if (waiting != null) {
            waiting.close();
            waiting = null;
        }
    }
}
