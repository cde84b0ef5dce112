package dev.ripple.fx.input;

import dev.ripple.fx.internal.WeakHost;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

/** The keyboard: which keys are held, and shortcuts. */
public final class Keys {
    private Keys() {}

    /** Returns the keys that are held in {@code scene}, oldest first. It empties when the window loses the focus. */
    public static Signal<Set<KeyCode>> held(Scene scene) {
        return SharedSignals.in(
                scene.getProperties(),
                "held keys",
                () -> held(WeakHost.of(scene), shown -> shown.windowProperty().flatMap(Window::focusedProperty)));
    }

    /** Returns the keys that are held while the focus is in {@code node}, oldest first. It empties when the focus leaves. */
    public static Signal<Set<KeyCode>> held(Node node) {
        return SharedSignals.in(
                node.getProperties(), "held keys", () -> held(WeakHost.of(node), Node::focusWithinProperty));
    }

    private static <A extends EventTarget> Signal<Set<KeyCode>> held(
            WeakHost<A> host, Function<A, ObservableValue<Boolean>> hasFocus) {
        return InputState.<A, Set<KeyCode>>held(host, Set.of(), (target, state) -> {
            var keys = new HeldSet<KeyCode>(target, state, Keys::isUp);
            Handlers.filter(target, KeyEvent.KEY_PRESSED, event -> keys.press(event.getCode()));
            Handlers.filter(target, KeyEvent.KEY_RELEASED, keys::release);
            keys.clearWhenLost(hasFocus.apply(target));
        });
    }

    /** The system keeps the releases during drag-and-drop, so a mouse move tells which modifiers are still down. */
    private static boolean isUp(Event event, KeyCode key) {
        if (event instanceof MouseEvent move && move.getEventType() == MouseEvent.MOUSE_MOVED) {
            return switch (key) {
                case SHIFT -> !move.isShiftDown();
                case CONTROL -> !move.isControlDown();
                case ALT -> !move.isAltDown();
                case META, COMMAND -> !move.isMetaDown();
                default -> false;
            };
        }
        return event instanceof KeyEvent release
                && release.getEventType() == KeyEvent.KEY_RELEASED
                && release.getCode() == key;
    }

    /**
     * Runs {@code action} when a key combination is pressed in a node, scene or window, unless the focused control uses
     * it itself. An edit in progress is committed first, so the action sees what was typed. The shortcut lasts until it
     * or the scope that made it is closed.
     *
     * <p>A shortcut on the keys of undo or redo also runs in a text field: always if the text is linked to a Var, and
     * otherwise once the field has nothing of its own to undo or redo.
     */
    public static Scope shortcut(EventTarget target, KeyCombination keys, Runnable action) {
        Objects.requireNonNull(keys, "keys");
        Objects.requireNonNull(action, "action");
        return Scope.of(() -> Shortcut.add(target, keys, action));
    }

    /** Adds a shortcut that is written as for {@link KeyCombination#valueOf}, such as {@code "Shortcut+S"}. */
    public static Scope shortcut(EventTarget target, String keys, Runnable action) {
        return shortcut(target, KeyCombination.valueOf(keys), action);
    }
}
