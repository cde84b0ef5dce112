package dev.ripple.fx.forms;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.LinkedText;
import dev.ripple.fx.internal.Listening;
import dev.ripple.signals.Scope;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;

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
            Fx.bindPseudoClass(
                    control, "invalid", () -> field.shownError().get().isPresent());
            LinkedText.markDraft(control);
            touchOnLeaving(control, field);
        });
    }

    /** Binds a control as {@link #bind(TextInputControl, Field)} does, and shows the field's error in a label. */
    public static Scope bind(TextInputControl control, Field<?> field, Labeled errorLabel) {
        return Scope.of(() -> {
            bind(control, field);
            Fx.bind(errorLabel.textProperty(), () -> field.shownError().get().orElse(""));
        });
    }

    private static void touchOnLeaving(TextInputControl control, Field<?> field) {
        Listening.whenLost(control.focusedProperty(), () -> {
            // Switching to another window is not leaving the field.
            if (control.getScene() != null && control.getScene().getFocusOwner() != control) {
                field.touched().set(true);
            }
        });
    }
}
