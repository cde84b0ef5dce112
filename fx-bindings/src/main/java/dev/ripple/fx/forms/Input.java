package dev.ripple.fx.forms;

import dev.ripple.fx.forms.Format.Parsed;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a field's control edits: text in a format, or the value itself.
 *
 * @param text the raw text, or null if there is no format
 * @param value the value, which is null for bad text
 * @param parse returns the value or why there is none, and is tracked
 * @param write returns a value as text
 */
record Input<T extends @Nullable Object>(
        Draft<?> draft,
        @Nullable Var<String> text,
        Var<T> value,
        Supplier<Parsed<T>> parse,
        Function<T, String> write) {

    static <T extends @Nullable Object> Input<T> ofValue(
            Signal<T> model, Signal<? extends Optional<?>> row, BooleanSignal submitted) {
        var draft = new Draft<T>(model, model, row, submitted);
        return new Input<>(draft, null, draft.edited, () -> new Parsed<>(draft.edited.get(), null), String::valueOf);
    }

    @SuppressWarnings("NullAway") // The value of bad text is documented as null.
    static <T extends @Nullable Object> Input<T> ofText(
            Signal<T> model, Format<T> format, Signal<? extends Optional<?>> row, BooleanSignal submitted) {
        var draft = new Draft<String>(model, () -> format.write(model.get()), row, submitted);
        Supplier<Parsed<T>> parse = () -> {
            // A format may round, so text that the user has not changed stands for the model's own value.
            T saved = draft.differs() ? null : model.get();
            return saved != null
                    ? new Parsed<>(saved, null)
                    : format.read(Objects.requireNonNullElse(draft.edited.get(), ""));
        };
        Var<T> value = draft.edited.convert(text -> parse.get().value(), format::write);
        return new Input<>(draft, draft.edited, value, parse, format::write);
    }
}
