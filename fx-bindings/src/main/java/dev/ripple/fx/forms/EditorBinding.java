package dev.ripple.fx.forms;

import dev.ripple.fx.internal.NodeBinder;
import dev.ripple.fx.internal.Updates;
import dev.ripple.fx.internal.controls.LimitWatch;
import dev.ripple.signals.Scope;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.Property;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Spinner;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/**
 * Makes the value of a spinner, date picker or combo box follow a field whose text is linked to the control's editor.
 *
 * <p>Such a control rewrites its editor from its value at many moments. So it gets a converter that answers with the
 * field's own text, unless the user has picked another value.
 */
final class EditorBinding<T extends @Nullable Object> extends NodeBinder {
    private final Control control;
    private final Property<T> value;
    private final Property<StringConverter<T>> converter;
    private final StringConverter<T> original;
    private final Field<T> field;
    /** The value beside bad text if there is no other, since a control with no value empties its editor. */
    private final @Nullable T placeholder;

    /** The control's value that stands for the field's text. */
    private @Nullable T standing;

    private boolean showing;
    private @Nullable Scope watching;
    private @Nullable LimitWatch items;

    EditorBinding(
            Control control,
            Property<T> value,
            Property<StringConverter<T>> converter,
            Field<T> field,
            @Nullable T placeholder) {
        super(control, "value");
        this.control = control;
        this.value = value;
        this.converter = converter;
        this.field = field;
        this.placeholder = placeholder;
        original = converter.getValue();
    }

    @Override
    public boolean read() {
        field.text().get();
        field.value().get();
        return true;
    }

    @Override
    protected void onAttach() {
        if (control instanceof ComboBox<?> box) {
            // New items make the box pick another value, which is no edit.
            watching = Scope.detached(() -> items = new LimitWatch(box, List.of(box.itemsProperty()), this::apply));
        }
        converter.setValue(new StringConverter<>() {
            @Override
            public String toString(T shown) {
                // A combo box also asks for the rows of its list.
                boolean own = Objects.equals(shown, value.getValue());
                return own && (showing || isReacting() || Objects.equals(shown, standing))
                        ? field.text().peek()
                        : field.write(shown);
            }

            @Override
            public T fromString(String text) {
                // Untouched text that is out of range is not clamped: visiting a control is no edit.
                standing = isUntouched() ? value.getValue() : valueOfText();
                return standing;
            }
        });
    }

    private boolean isReacting() {
        return Updates.isApplying() || (items != null && items.isChanging());
    }

    private boolean isUntouched() {
        return !field.dirty().peekAsBoolean() && Objects.equals(standing, value.getValue());
    }

    @SuppressWarnings("NullAway") // These controls take null for no value.
    private T valueOfText() {
        T parsed = field.value().peek().orElse(null);
        if (parsed != null || field.text().peek().isBlank()) {
            return parsed;
        }
        return value.getValue() != null ? value.getValue() : placeholder;
    }

    @Override
    public void apply() {
        // A spinner would move the caret. It parses its text anyway before it steps.
        if (control instanceof Spinner<?> spinner && spinner.isFocused() && isTyped(spinner)) {
            standing = null;
            return;
        }
        showing = true;
        try {
            value.setValue(valueOfText());
        } finally {
            showing = false;
            standing = value.getValue();
        }
    }

    private boolean isTyped(Spinner<?> spinner) {
        return spinner.isEditable()
                && Objects.equals(spinner.getEditor().getText(), field.text().peek());
    }

    @Override
    protected void onDetach() {
        if (watching != null) {
            watching.close();
        }
        converter.setValue(original);
    }
}
