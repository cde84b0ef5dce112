package dev.ripple.fx.forms;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Handle;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.SetVar;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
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
public sealed class Form implements Handle permits RecordForm {
    /** Tells the rows of a {@link RecordForm} apart, and is empty while it has none. Other forms have one row. */
    private final Signal<? extends Optional<?>> row;
    /** Each returns the write that saves one field, which does nothing if there is nothing to save. */
    private final List<Supplier<Runnable>> writes = new ArrayList<>();

    private final TrackedList<Field<?>> fields = new TrackedList<>("fields");
    private final TrackedList<Check> checks = new TrackedList<>("checks");
    /** The rows whose last commit was refused, or is waiting. */
    private final SetVar<Object> submittedRows = SetVar.empty().named("ripple:submitted rows");

    private final BooleanSignal submitted = BooleanSignal.computed(this::isSubmitted);

    private final BooleanSignal dirty = BooleanSignal.computed(
                    () -> fields.stream().anyMatch(field -> field.dirty().get()))
            .named("form.dirty");
    private final BooleanSignal conflict = BooleanSignal.computed(
                    () -> fields.stream().anyMatch(field -> field.conflict().get()))
            .named("form.conflict");
    private final BooleanSignal pending = BooleanSignal.computed(
                    () -> fields.stream().anyMatch(field -> field.pending().get()))
            .named("form.pending");
    private final Signal<Optional<String>> error = Signal.computed(() -> checks.stream()
                    .filter(check -> !check.test().getAsBoolean())
                    .map(check -> check.message().get())
                    .findFirst()
                    .or(this::saveError))
            .named("form.error");
    private final Signal<Optional<String>> shownError = Signal.<Optional<String>>computed(
                    () -> submitted.get() ? error.get() : Optional.empty())
            .named("form.shownError");
    private final BooleanSignal valid = BooleanSignal.computed(
                    () -> fieldsAreValid() && error.get().isEmpty() && !pending.get())
            .named("form.valid");

    /** A submit that waits for async checks. */
    private @Nullable Scope waiting;

    private record Check(BooleanSupplier test, Supplier<String> message) {}

    /** Makes a form with no fields. */
    public Form() {
        this(Signal.constant(Optional.of("the only row")));
    }

    Form(Signal<? extends Optional<?>> row) {
        this.row = row;
    }

    /** Adds a field in which {@code model} is edited as text. */
    public <T extends @Nullable Object> Field<T> field(Var<T> model, Format<T> format) {
        return writing(model, add(model, Objects.requireNonNull(format, "format")));
    }

    /** Adds a field for a control that needs no parsing, such as a combo box. It has checks, but no text. */
    public <T extends @Nullable Object> Field<T> field(Var<T> model) {
        return writing(model, add(model, null));
    }

    /** Adds a copy of {@code model} that needs no checks, for a check box or a slider. */
    public <T extends @Nullable Object> Var<T> draft(Var<T> model) {
        return field(model).edited();
    }

    final <T extends @Nullable Object> Field<T> add(Signal<T> model, @Nullable Format<T> format) {
        var field = new Field<>(Objects.requireNonNull(model, "model"), format, row, submitted);
        fields.add(field);
        return field;
    }

    private <T extends @Nullable Object> Field<T> writing(Var<T> model, Field<T> field) {
        writes.add(() -> {
            T value = field.get();
            return field.needsSaving() ? () -> model.set(value) : () -> {};
        });
        return field;
    }

    /** Adds a write that a commit plans along with all others, before any runs: one model can change another. */
    final void addWrite(Supplier<Runnable> plan) {
        writes.add(plan);
    }

    /** Returns why values that pass all checks still cannot be saved. */
    Optional<String> saveError() {
        return Optional.empty();
    }

    private boolean isSubmitted() {
        return submittedRows.get().contains(row.get());
    }

    final boolean fieldsAreValid() {
        return fields.stream().allMatch(field -> field.error().get().isEmpty());
    }

    /** Adds a check that belongs to no one field, and returns this form. The test reads fields' values and drafts. */
    public Form check(BooleanSupplier test, String message) {
        Objects.requireNonNull(message, "message");
        return check(test, () -> message);
    }

    /** Adds a check as {@link #check(BooleanSupplier, String)} does, with a message that may read signals. */
    public Form check(BooleanSupplier test, Supplier<String> message) {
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

    /** Returns whether any field has a {@linkplain Field#conflict conflict}. */
    public BooleanSignal conflict() {
        return conflict;
    }

    /** Ends all conflicts in favour of the edits. {@link #reset} ends them in favour of the model. */
    public void keepEdits() {
        Signals.batch(() -> Signals.runUntracked(() -> fields.stream().forEach(Field::keepEdit)));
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
        if (!valid.peekAsBoolean() || row.peek().isEmpty()) {
            submittedRows.add(row.peek());
            return false;
        }
        List<Runnable> planned =
                Signals.untracked(() -> writes.stream().map(Supplier::get).toList());
        Signals.transaction(() -> {
            // First, since a write may switch to another row.
            reset();
            planned.forEach(Runnable::run);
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
            submittedRows.add(row.peek());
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
        return List.of(
                row.get(), fields.stream().map(field -> field.draft().edits()).toList());
    }

    /** Drops all edits, so that the fields follow the model again, and hides the errors. */
    public void reset() {
        Signals.batch(() -> {
            stopWaiting();
            Signals.runUntracked(() -> fields.stream().forEach(Field::reset));
            submittedRows.remove(row.peek());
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
