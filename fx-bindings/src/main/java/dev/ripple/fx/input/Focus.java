package dev.ripple.fx.input;

import dev.ripple.fx.Fx;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The keyboard focus. */
public final class Focus {
    private Focus() {}

    /** Returns whether {@code node} has the focus, in a window that has it. */
    public static BooleanSignal on(Node node) {
        return Fx.booleanSignal(node.focusedProperty());
    }

    /** Returns whether {@code node} or one of its descendants has the focus. */
    public static BooleanSignal within(Node node) {
        return Fx.booleanSignal(node.focusWithinProperty());
    }

    /** Returns the node that gets the scene's key events, or null if there is none. */
    public static Signal<@Nullable Node> owner(Scene scene) {
        return Fx.signal(scene.focusOwnerProperty());
    }

    /**
     * Commits the text that is being typed into a formatted field, spinner, combo box, date picker or cell, which JavaFX
     * holds back until Enter. Text that cannot be parsed is replaced by the last value. Call this before a menu item
     * saves; {@link Keys#shortcut} does so itself.
     */
    public static void commitEdit(Scene scene) {
        Node owner = scene.getFocusOwner();
        if (owner instanceof TextInputControl text) {
            text.commitValue();
            if (isInEditingCell(text)) {
                text.fireEvent(new ActionEvent(text, text)); // Only its handler knows how to convert the text.
            }
        } else if (owner instanceof Spinner<?> spinner) {
            commitOrCancel(spinner::commitValue, spinner::cancelEdit);
        } else if (owner instanceof ComboBox<?> box) {
            commitOrCancel(box::commitValue, box::cancelEdit);
        } else if (owner instanceof DatePicker picker) {
            commitOrCancel(picker::commitValue, picker::cancelEdit);
        }
    }

    private static boolean isInEditingCell(Node editor) {
        for (Node at = editor; at != null; at = at.getParent()) {
            if (at instanceof Cell<?> cell) {
                return cell.isEditing();
            }
        }
        return false;
    }

    private static void commitOrCancel(Runnable commit, Runnable cancel) {
        try {
            commit.run();
        } catch (RuntimeException unparsable) {
            cancel.run();
        }
    }

    /** Is null while the node is in no window. */
    static ObservableValue<Boolean> ofWindow(Node node) {
        return node.sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::focusedProperty);
    }
}
