package dev.ripple.fx.forms;

import dev.ripple.fx.forms.Format.Parsed;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.Nullable;

/**
 * The text that a user types for one value of a model, what it parses to, and what is wrong with it. It follows the
 * model until it is edited. Only {@link Form#commit} writes the model.
 *
 * @param <T> the type of the value
 */
public final class Field<T extends @Nullable Object> {
    private final Var<T> model;
    private final Draft<String> text;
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

    private record Check<T>(Predicate<? super T> test, String message) {}

    Field(Var<T> model, Format<T> format, BooleanSignal submitted) {
        this.model = model;
        text = new Draft<>(() -> format.write(model.get()));
        parsed = Signal.computed(() -> {
            // A format may round, so text that the user has not changed stands for the model's own value.
            T saved = text.differs() ? null : model.get();
            return saved != null
                    ? new Parsed<>(saved, null)
                    : format.read(Objects.requireNonNullElse(text.edited.get(), ""));
        });
        value = parsed.map(result -> Optional.ofNullable(result.value()));
        immediateError = Signal.computed(() ->
                enabled.get() ? Optional.ofNullable(parsed.get().error()).or(this::failedCheck) : Optional.empty());
        error = Signal.computed(() -> immediateError.get().or(this::failedAsyncCheck));
        reasonsToShow.add(touched);
        reasonsToShow.add(submitted);
        shownError = Signal.computed(
                () -> reasonsToShow.stream().anyMatch(BooleanSupplier::getAsBoolean) ? error.get() : Optional.empty());
        dirty = BooleanSignal.computed(() -> enabled.get()
                && text.differs()
                && (parsed.get().error() != null || !Objects.equals(parsed.get().value(), model.get())));
        pending = BooleanSignal.computed(() -> asyncChecks.stream().anyMatch(AsyncCheck::isPending));
    }

    private Optional<String> failedCheck() {
        return value.get()
                .flatMap(present -> checks.stream()
                        .filter(check -> !check.test().test(present))
                        .map(Check::message)
                        .findFirst());
    }

    private Optional<String> failedAsyncCheck() {
        return asyncChecks.stream().flatMap(check -> check.error().stream()).findFirst();
    }

    /**
     * Adds a check, and returns this field. The first that fails gives the error. The test may read signals, such as
     * another field's {@link #value}. It is not asked about the null of an {@linkplain Format#optional optional} field.
     */
    public Field<T> check(Predicate<? super @NonNull T> test, String message) {
        checks.add(new Check<>(Objects.requireNonNull(test, "test"), Objects.requireNonNull(message, "message")));
        return this;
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
        Map.<String, Signal<?>>ofEntries(
                        Map.entry("text", text.edited),
                        Map.entry("parsed", parsed),
                        Map.entry("value", value),
                        Map.entry("immediate error", immediateError),
                        Map.entry("error", error),
                        Map.entry("shown error", shownError),
                        Map.entry("touched", touched),
                        Map.entry("enabled", enabled),
                        Map.entry("dirty", dirty),
                        Map.entry("pending", pending))
                .forEach((part, signal) -> signal.named(name + " " + part));
        return this;
    }

    /** Returns the raw text, which is what a control or a test writes. */
    public Var<String> text() {
        return text.edited;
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

    @SuppressWarnings("NullAway") // Text that parsed to null has a nullable T.
    FormPart asPart() {
        return new FormPart(
                text.edits(), dirty, () -> FormPart.write(model, parsed.get().value()), () -> {
                    text.reset();
                    touched.set(false);
                });
    }
}
