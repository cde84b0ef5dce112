package dev.ripple.fx.forms;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.BindingEffect;
import dev.ripple.fx.internal.LinkedText;
import dev.ripple.fx.internal.Listening;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Objects;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Labeled;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Puts fields on screen. Each binding lasts as those of {@link Fx} do. */
public final class FormControls {
    private FormControls() {}

    /**
     * Links a control's text to a field. Leaving the control touches the field, and the control has the pseudo-class
     * {@code :invalid} while the field shows an error.
     */
    public static Scope bind(TextInputControl control, Field<?> field) {
        return Scope.of(() -> {
            Fx.bindBidirectional(control.textProperty(), field.text());
            LinkedText.markDraft(control);
            showValidity(control, field);
        });
    }

    /** Binds a control as {@link #bind(TextInputControl, Field)} does, and shows the field's error in a label. */
    public static Scope bind(TextInputControl control, Field<?> field, Labeled errorLabel) {
        return withError(() -> bind(control, field), field, errorLabel);
    }

    /**
     * Links a spinner to a field, as a text field is linked. If the field has a format, that replaces the spinner's
     * converter, and text that does not parse stays and is the field's error.
     */
    public static <T extends @Nullable Object> Scope bind(Spinner<T> spinner, Field<T> field) {
        SpinnerValueFactory<T> factory =
                Objects.requireNonNull(spinner.getValueFactory(), "Give the spinner its value factory first.");
        return bindValue(
                spinner, factory.valueProperty(), spinner.getEditor(), factory.converterProperty(), field, null);
    }

    /** Links a date picker to a field, as {@link #bind(Spinner, Field)} does. */
    public static Scope bind(DatePicker picker, Field<LocalDate> field) {
        return bindValue(
                picker,
                picker.valueProperty(),
                picker.getEditor(),
                picker.converterProperty(),
                field,
                LocalDate.now(ZoneId.systemDefault()));
    }

    /** Links a combo box to a field. An editable one takes the field's format, as in {@link #bind(Spinner, Field)}. */
    public static <T extends @Nullable Object> Scope bind(ComboBox<T> box, Field<T> field) {
        return box.isEditable()
                ? bindValue(box, box.valueProperty(), box.getEditor(), box.converterProperty(), field, null)
                : bind(box, box.valueProperty(), field);
    }

    /** Binds as {@link #bind(Spinner, Field)} does, and shows the field's error in a label. */
    public static <T extends @Nullable Object> Scope bind(Spinner<T> spinner, Field<T> field, Labeled errorLabel) {
        return withError(() -> bind(spinner, field), field, errorLabel);
    }

    /** Binds as {@link #bind(DatePicker, Field)} does, and shows the field's error in a label. */
    public static Scope bind(DatePicker picker, Field<LocalDate> field, Labeled errorLabel) {
        return withError(() -> bind(picker, field), field, errorLabel);
    }

    /** Binds as {@link #bind(ComboBox, Field)} does, and shows the field's error in a label. */
    public static <T extends @Nullable Object> Scope bind(ComboBox<T> box, Field<T> field, Labeled errorLabel) {
        return withError(() -> bind(box, field), field, errorLabel);
    }

    /** Links a property of any other control to a field's {@linkplain Field#edited value}, as a text field is linked. */
    public static <T extends @Nullable Object> Scope bind(Node control, Property<T> value, Field<T> field) {
        return Scope.of(() -> {
            Fx.bindBidirectional(value, field.edited());
            showValidity(control, field);
        });
    }

    /** Shows a field's {@linkplain Field#shownError error} in a label. */
    public static Effect bindError(Labeled label, Field<?> field) {
        return Fx.bind(label.textProperty(), () -> field.shownError().get().orElse(""));
    }

    private static <T extends @Nullable Object> Scope bindValue(
            Control control,
            Property<T> value,
            TextField editor,
            Property<StringConverter<T>> converter,
            Field<T> field,
            @Nullable T placeholder) {
        if (!field.hasText()) {
            return bind(control, value, field);
        }
        return Scope.of(() -> {
            BindingEffect.start(new EditorBinding<>(control, value, converter, field, placeholder));
            Fx.bindBidirectional(editor.textProperty(), field.text());
            LinkedText.markDraft(editor);
            showValidity(control, field);
        });
    }

    private static Scope withError(Runnable bind, Field<?> field, Labeled errorLabel) {
        return Scope.of(() -> {
            bind.run();
            bindError(errorLabel, field);
        });
    }

    private static void showValidity(Node control, Field<?> field) {
        Fx.bindPseudoClass(control, "invalid", () -> field.shownError().get().isPresent());
        Listening.whenLost(control.focusedProperty(), () -> {
            // Switching to another window is not leaving the field.
            if (control.getScene() != null && control.getScene().getFocusOwner() != control) {
                field.touched().set(true);
            }
        });
    }
}
