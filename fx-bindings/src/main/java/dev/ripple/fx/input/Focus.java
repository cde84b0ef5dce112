package dev.ripple.fx.input;

import dev.ripple.fx.Fx;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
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
     * holds back until Enter. Text that cannot be parsed is replaced by the last value. {@link Keys#shortcut} and
     * {@link Commands} call this themselves.
     */
    public static void commitEdit(Scene scene) {
        PendingEdits.commit(scene);
    }

    /** Is null while the node is in no window. */
    static ObservableValue<Boolean> ofWindow(Node node) {
        return node.sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::focusedProperty);
    }
}
