package dev.ripple.fx.forms;

import dev.ripple.fx.forms.Format.Parsed;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Trigger;
import dev.ripple.signals.Var;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.Nullable;

/**
 * What a user enters for one value of a model, and what is wrong with it. It follows the model until it is edited. Only
 * {@link Form#commit} writes the model. A field with a {@link Format} is edited as text.
 *
 * @param <T> the type of the value
 */
public final class Field<T extends @Nullable Object> {
    private final Signal<T> model;
    private final Input<T> input;
    private final BooleanVar touched = BooleanVar.of(false);
    private final TrackedList<BooleanSupplier> conditions = new TrackedList<>("conditions");
    private final BooleanSignal enabled =
            BooleanSignal.computed(() -> conditions.stream().allMatch(BooleanSupplier::getAsBoolean));
    /** Any one of them shows the error. */
    private final TrackedList<BooleanSupplier> reasonsToShow = new TrackedList<>("reasons to show");

    private final TrackedList<Check<@NonNull T>> checks = new TrackedList<>("checks");
    final TrackedList<AsyncCheck<@NonNull T>> asyncChecks = new TrackedList<>("async checks");

    private final Signal<Parsed<T>> parsed;
    private final Signal<Optional<@NonNull T>> value;
    private final Signal<Optional<String>> immediateError;
    private final Signal<Optional<String>> error;
    private final Signal<Optional<String>> shownError;
    private final BooleanSignal dirty;
    private final BooleanSignal pending;

    private final BooleanSignal conflict;
    private Function<? super T, String> conflictMessage;
    private @Nullable Supplier<String> requiredMessage;
    private final Trigger configured = Trigger.create().named("ripple:field options");

    private record Check<T>(Predicate<? super T> test, Supplier<String> message) {}

    Field(Signal<T> model, @Nullable Format<T> format, Signal<? extends Optional<?>> row, BooleanSignal submitted) {
        this.model = model;
        input = format == null ? Input.ofValue(model, row, submitted) : Input.ofText(model, format, row, submitted);
        conflictMessage = theirs -> format == null
                ? "This was changed elsewhere."
                : "This was changed elsewhere, to \"" + format.write(theirs) + "\".";
        conditions.add(() -> row.get().isPresent());
        parsed = Signal.computed(input.parse());
        value = parsed.map(result -> Optional.ofNullable(result.value()));
        dirty = BooleanSignal.computed(() -> enabled.get()
                && input.draft().differs()
                && (parsed.get().error() != null || !Objects.equals(parsed.get().value(), model.get())));
        conflict = BooleanSignal.computed(() -> dirty.get() && input.draft().isOutdated());
        immediateError = Signal.computed(() -> enabled.get() ? findError() : Optional.empty());
        error = Signal.computed(() -> immediateError.get().or(this::failedAsyncCheck));
        reasonsToShow.add(touched);
        reasonsToShow.add(submitted);
        reasonsToShow.add(conflict);
        shownError = Signal.computed(
                () -> reasonsToShow.stream().anyMatch(BooleanSupplier::getAsBoolean) ? error.get() : Optional.empty());
        pending = BooleanSignal.computed(() -> asyncChecks.stream().anyMatch(AsyncCheck::isPending));
        nameParts("field");
    }

    private Optional<String> findError() {
        configured.track();
        if (conflict.get()) {
            return Optional.of(conflictMessage.apply(model.get()));
        }
        Parsed<T> result = parsed.get();
        T present = result.value();
        if (present == null) {
            return Optional.ofNullable(result.error())
                    .or(() -> Optional.ofNullable(requiredMessage).map(Supplier::get));
        }
        return checks.stream()
                .filter(check -> !check.test().test(present))
                .map(check -> check.message().get())
                .findFirst();
    }

    private Optional<String> failedAsyncCheck() {
        return asyncChecks.stream().flatMap(check -> check.error().stream()).findFirst();
    }

    /**
     * Adds a check, and returns this field. The first that fails gives the error. The test may read signals, such as
     * another field's {@link #value}. It is not asked about the null of an {@linkplain Format#optional optional} field.
     */
    public Field<T> check(Predicate<? super @NonNull T> test, String message) {
        return check(test, constant(message));
    }

    /** Adds a check as {@link #check(Predicate, String)} does, with a message that may read signals. */
    public Field<T> check(Predicate<? super @NonNull T> test, Supplier<String> message) {
        checks.add(new Check<>(Objects.requireNonNull(test, "test"), Objects.requireNonNull(message, "message")));
        return this;
    }

    /** Makes null an error, as when nothing is picked, and returns this field. */
    public Field<T> required(String message) {
        return required(constant(message));
    }

    /** Makes null an error, with a message that may read signals, and returns this field. */
    public Field<T> required(Supplier<String> message) {
        requiredMessage = Objects.requireNonNull(message, "message");
        configured.fire();
        return this;
    }

    /** Replaces the English error of a {@link #conflict}, and returns this field. It is given the model's new value. */
    public Field<T> conflictMessage(Function<? super T, String> message) {
        conflictMessage = Objects.requireNonNull(message, "message");
        configured.fire();
        return this;
    }

    private static Supplier<String> constant(String message) {
        Objects.requireNonNull(message, "message");
        return () -> message;
    }

    /**
     * Adds a check that answers later, such as a server's, and returns this field. It is asked about each edited value
     * that passes the other checks, and a future that is overtaken is cancelled. It runs until the form or the scope
     * that added it is closed.
     *
     * @param message the error if the answer is false
     * @param failureMessage the error if the future fails, in which case {@link Form#submit} asks again
     */
    public Field<T> checkAsync(
            Function<? super @NonNull T, CompletableFuture<Boolean>> test, String message, String failureMessage) {
        return checkAsync(test, constant(message), constant(failureMessage));
    }

    /** Adds a check as {@link #checkAsync(Function, String, String)} does, with messages that may read signals. */
    public Field<T> checkAsync(
            Function<? super @NonNull T, CompletableFuture<Boolean>> test,
            Supplier<String> message,
            Supplier<String> failureMessage) {
        Signal<Optional<@NonNull T>> candidate =
                Signal.computed(() -> dirty.get() && immediateError.get().isEmpty() ? value.get() : Optional.empty());
        asyncChecks.add(new AsyncCheck<>(
                candidate,
                Objects.requireNonNull(test, "test"),
                Objects.requireNonNull(message, "message"),
                Objects.requireNonNull(failureMessage, "failureMessage")));
        return this;
    }

    /**
     * Makes this field count only while {@code condition} holds, and returns it. At other times it keeps its text, but
     * has no error and is not dirty, so a commit does not write it. Of several conditions, all must hold.
     */
    public Field<T> enabledWhen(BooleanSupplier condition) {
        conditions.add(Objects.requireNonNull(condition, "condition"));
        return this;
    }

    /** Makes this field show its error while the user types, and not only once it is left. Returns this field. */
    public Field<T> eager() {
        reasonsToShow.add(() -> true);
        return this;
    }

    /** Names this field's signals after it, for messages and traces, and returns this field. */
    public Field<T> named(String name) {
        input.draft().edited.named(name + (hasText() ? " text" : " edited"));
        nameParts(name);
        return this;
    }

    /** Traces look through the signals that stay unnamed. */
    private void nameParts(String name) {
        Map.<String, Signal<?>>of(
                        "value", value, "error", error, "shown error", shownError, "dirty", dirty, "touched", touched)
                .forEach((part, signal) -> signal.named(name + " " + part));
    }

    /**
     * Returns the raw text, which is what a control or a test writes.
     *
     * @throws IllegalStateException if this field has no format
     */
    public Var<String> text() {
        Var<String> text = input.text();
        if (text == null) {
            throw new IllegalStateException("This field has no format, and so no text. Use edited().");
        }
        return text;
    }

    /** Returns the value as a Var, for a control that picks values. Setting it edits the field. Bad text reads as null. */
    public Var<T> edited() {
        return input.value();
    }

    /** Returns the value that a commit saves: the edited one, or the model's if that is bad or this field is not enabled. */
    @SuppressWarnings("NullAway") // Text that parsed to null has a nullable T.
    public T get() {
        return enabled.get() && parsed.get().error() == null ? parsed.get().value() : model.get();
    }

    /** Returns what the text parses to, whether or not that passes the checks. It is empty for bad text and for null. */
    public Signal<Optional<@NonNull T>> value() {
        return value;
    }

    /** Returns what is wrong with the text, if anything. */
    public Signal<Optional<String>> error() {
        return error;
    }

    /** Returns the error once the field has been touched or its form submitted, or at once if it is {@link #eager}. */
    public Signal<Optional<String>> shownError() {
        return shownError;
    }

    /** Returns whether the user has visited the field and left it. A commit or a reset clears it. */
    public BooleanVar touched() {
        return touched;
    }

    /** Returns whether the text stands for something other than the model's value. */
    public BooleanSignal dirty() {
        return dirty;
    }

    /** Returns whether an async check has yet to answer. */
    public BooleanSignal pending() {
        return pending;
    }

    /**
     * Returns whether the model has changed under an edit. That is an error, which shows at once, until {@link
     * #keepEdit}, {@link #reset}, or another edit after a commit was refused.
     */
    public BooleanSignal conflict() {
        return conflict;
    }

    /** Ends a conflict in favour of the edit, so that a commit overwrites the model's new value. */
    public void keepEdit() {
        input.draft().keep();
    }

    /** Drops the edit, so that this field follows the model again. */
    public void reset() {
        Signals.batch(() -> {
            input.draft().reset();
            touched.set(false);
        });
    }

    boolean hasText() {
        return input.text() != null;
    }

    /** Returns a value as this field's text. */
    String write(T shown) {
        return input.write().apply(shown);
    }

    /** An edited copy of an entity equals the original, and so is not dirty, but is saved. */
    boolean needsSaving() {
        return dirty.get() || (!hasText() && !Extensions.same(get(), model.get()));
    }

    Draft<?> draft() {
        return input.draft();
    }
}
