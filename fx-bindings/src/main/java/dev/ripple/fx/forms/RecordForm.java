package dev.ripple.fx.forms;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.Groups;
import dev.ripple.signals.collections.ListVar;
import java.util.Collections;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A form over an immutable record, such as the selected row. A commit builds the new record once, from all fields.
 *
 * <pre>{@code
 * var form = RecordForm.of(span);
 * var from = form.part(Span::from, Format.integer(locale));
 * var to = form.part(Span::to, Format.integer(locale));
 * form.build(old -> new Span(from.get(), to.get()));
 * }</pre>
 *
 * <p>An edit belongs to its row: it waits while another row is shown, and is there again when its row is. With no row,
 * the fields are blank and take no edits, and a commit returns false.
 *
 * @param <R> the type of the record
 */
public final class RecordForm<R> extends Form {
    private final Signal<? extends @Nullable R> record;
    private final TrackedList<Field<?>> parts = new TrackedList<>("parts");
    private final TrackedList<UnaryOperator<R>> builders = new TrackedList<>("builders");
    private final BooleanSignal anyDirty = BooleanSignal.computed(() -> dirty().get()
                    || parts.stream().anyMatch(part -> part.draft().hasEditInAnotherRow()))
            .named("form.anyDirty");

    private RecordForm(
            Signal<? extends @Nullable R> record, Signal<? extends Optional<?>> row, Consumer<? super R> save) {
        super(row);
        this.record = record;
        addWrite(() -> {
            if (!needsSaving()) {
                return () -> {};
            }
            R built = build();
            return () -> save.accept(built);
        });
    }

    /** Returns a form over the one thing that a Var holds. A new value of the Var is a new version of that thing. */
    public static <R> RecordForm<R> of(Var<R> record) {
        return of(record, any -> record, record::set);
    }

    /** Returns a form over whichever Var is selected, or none for null. */
    public static <R> RecordForm<R> ofSelected(Signal<? extends @Nullable Var<R>> selected) {
        Signal<@Nullable R> record = selected.<@Nullable R>map(row -> row == null ? null : row.get());
        return new RecordForm<>(
                record,
                selected.map(Optional::ofNullable),
                built -> Objects.requireNonNull(selected.peek()).set(built));
    }

    /** Returns a form over the row of a list that has the selected key, if any has. A commit replaces that row. */
    public static <R, K> RecordForm<R> ofRow(
            ListVar<R> rows, Function<? super R, ? extends K> key, Signal<? extends @Nullable K> selected) {
        Groups<K, R> byKey = rows.groupBy(key);
        Signal<@Nullable R> record = selected.<@Nullable R>map(
                wanted -> wanted == null ? null : byKey.first(wanted).orElse(null));
        return of(record, key, built -> rows.set(rows.peek().indexOf(record.peek()), built));
    }

    /**
     * Returns a form over any record, or none for null.
     *
     * @param key tells a new version of a row from another row
     * @param save is given the record that a commit has built
     */
    public static <R> RecordForm<R> of(
            Signal<? extends @Nullable R> record, Function<? super R, ?> key, Consumer<? super R> save) {
        Objects.requireNonNull(key, "key");
        Signal<Optional<?>> row = record.map(
                shown -> shown == null ? Optional.empty() : Optional.of(Collections.singletonList(key.apply(shown))));
        return new RecordForm<>(record, row, Objects.requireNonNull(save, "save"));
    }

    /** Adds a field in which a part of the record is edited as text. */
    public <T extends @Nullable Object> Field<T> part(Function<? super R, ? extends T> read, Format<T> format) {
        return addPart(read, Objects.requireNonNull(format, "format"));
    }

    /** Adds a field for a part of the record that needs no parsing. */
    public <T extends @Nullable Object> Field<T> part(Function<? super R, ? extends T> read) {
        return addPart(read, null);
    }

    @SuppressWarnings("NullAway") // With no row, a field is not enabled.
    private <T extends @Nullable Object> Field<T> addPart(
            Function<? super R, ? extends T> read, @Nullable Format<T> format) {
        Objects.requireNonNull(read, "read");
        Field<T> field = add(record.<T>map(shown -> shown == null ? null : read.apply(shown)), format);
        parts.add(field);
        return field;
    }

    /**
     * Says how to build the new record, from the latest one and the fields' {@link Field#get}, and returns this form. It
     * also runs while the user edits, so it must only build. If it throws an {@link IllegalArgumentException}, as a
     * record's constructor may, the message is the form's {@link #error}.
     */
    public RecordForm<R> build(UnaryOperator<R> builder) {
        builders.add(Objects.requireNonNull(builder, "builder"));
        return this;
    }

    /** Returns the record as it is saved now, or null if there is no row. */
    public Signal<? extends @Nullable R> record() {
        return record;
    }

    /** Returns whether this row is {@link #dirty}, or an edit waits with another. Ask it before a window closes. */
    public BooleanSignal anyDirty() {
        return anyDirty;
    }

    /** Drops the edits of all rows, also of those that no longer exist. */
    public void resetAll() {
        Signals.batch(() -> {
            reset();
            Signals.runUntracked(
                    () -> parts.stream().forEach(part -> part.draft().resetAllRows()));
        });
    }

    private boolean needsSaving() {
        return parts.stream().anyMatch(Field::needsSaving);
    }

    private R build() {
        UnaryOperator<R> builder = builders.stream()
                .reduce((earlier, later) -> later)
                .orElseThrow(
                        () -> new IllegalStateException("This form cannot save its record. Call build(...) first."));
        return builder.apply(Objects.requireNonNull(record.get()));
    }

    @Override
    Optional<String> saveError() {
        try {
            if (builders.stream().findAny().isPresent() && needsSaving() && fieldsAreValid()) {
                build();
            }
            return Optional.empty();
        } catch (IllegalArgumentException refused) {
            return Optional.of(Objects.requireNonNullElse(refused.getMessage(), "These values do not fit together."));
        }
    }
}
