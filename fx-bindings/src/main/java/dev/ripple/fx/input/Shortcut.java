package dev.ripple.fx.input;

import dev.ripple.fx.input.Dispatches.Dispatch;
import dev.ripple.fx.internal.LinkedText;
import java.util.List;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Runs an action once for each press of a key combination. */
final class Shortcut {
    private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");
    private static final List<KeyCombination> REDO =
            List.of(KeyCombination.valueOf("Shortcut+Shift+Z"), KeyCombination.valueOf("Shortcut+Y"));

    private final EventTarget target;
    private final @Nullable Dispatches dispatches;
    private final KeyCombination keys;
    private final Runnable action;

    private Shortcut(EventTarget target, KeyCombination keys, Runnable action) {
        this.target = target;
        dispatches = Dispatches.of(target);
        this.keys = keys;
        this.action = action;
    }

    /** Adds a shortcut until the running scope closes. */
    static void add(EventTarget target, KeyCombination keys, Runnable action) {
        var shortcut = new Shortcut(target, keys, action);
        Handlers.filter(target, KeyEvent.KEY_PRESSED, shortcut::bypassTextField);
        Handlers.handle(target, KeyEvent.KEY_PRESSED, shortcut::run);
    }

    /** A spinner sends its editor a copy of a key press, and both the copy and the original may bubble up. */
    private void run(KeyEvent event) {
        if (!keys.match(event)) {
            return;
        }
        event.consume();
        Dispatch dispatch = dispatches == null ? null : dispatches.current();
        if (dispatch != null && dispatch.ranShortcut) {
            return;
        }
        if (dispatch != null && dispatch.outer != null && dispatch.outer.event instanceof KeyEvent original) {
            dispatch.outer.ranShortcut |= keys.match(original);
        }
        if (event.getTarget() instanceof Node focused && focused.getScene() != null) {
            Focus.commitEdit(focused.getScene());
        }
        action.run();
    }

    /** A text field consumes the keys of undo and redo. Unless it needs them, they are sent to its parent instead. */
    @SuppressWarnings("ReferenceEquality")
    private void bypassTextField(KeyEvent event) {
        if (event.isConsumed()
                || !keys.match(event)
                || !(event.getTarget() instanceof TextInputControl field)
                || !givesUp(field, event)) {
            return;
        }
        Node outer = field.getParent();
        Node control = outer instanceof Spinner || outer instanceof ComboBoxBase ? outer : field;
        Node parent = control.getParent();
        if (parent == null || target == control || target == field) {
            run(event);
        } else {
            event.consume();
            parent.fireEvent(event.copyFor(parent, parent));
        }
    }

    /** Text that is linked to a Var is the model's to undo. Other text is the field's, while it has steps left. */
    private static boolean givesUp(TextInputControl field, KeyEvent event) {
        boolean linked = LinkedText.isLinked(field);
        if (UNDO.match(event)) {
            return linked || !field.isUndoable();
        }
        return REDO.stream().anyMatch(redo -> redo.match(event)) && (linked || !field.isRedoable());
    }
}
