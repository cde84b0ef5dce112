package dev.ripple.fx.input;

import dev.ripple.fx.internal.Listening;
import dev.ripple.fx.internal.WeakHost;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/** The keyboard: which keys are held, and shortcuts. */
public final class Keys {
    private Keys() {}

    /** Returns the keys that are held in {@code scene}, oldest first. It empties when the window loses the focus. */
    public static Signal<Set<KeyCode>> held(Scene scene) {
        return held(WeakHost.of(scene), shown -> shown.windowProperty().flatMap(Window::focusedProperty));
    }

    /** Returns the keys that are held while the focus is in {@code node}, oldest first. It empties when the focus leaves. */
    public static Signal<Set<KeyCode>> held(Node node) {
        return held(WeakHost.of(node), Node::focusWithinProperty);
    }

    private static <A extends EventTarget> Signal<Set<KeyCode>> held(
            WeakHost<A> anchor, Function<A, ObservableValue<Boolean>> hasFocus) {
        return Gesture.<A, Set<KeyCode>>of(anchor, Set.of(), (target, held) -> {
                    Listening.filter(target, KeyEvent.KEY_PRESSED, event -> Gesture.hold(held, event.getCode(), true));
                    Listening.filter(
                            target, KeyEvent.KEY_RELEASED, event -> Gesture.hold(held, event.getCode(), false));
                    Listening.whenLost(hasFocus.apply(target), () -> held.set(Set.of()));
                })
                .named("held keys");
    }

    /**
     * Runs {@code action} when a key combination is pressed in a node, scene or window, unless the focused control uses
     * it itself. An edit in progress is committed first, so the action sees what was typed. The shortcut lasts until it
     * or the scope that made it is closed.
     */
    public static Scope shortcut(EventTarget target, KeyCombination keys, Runnable action) {
        Objects.requireNonNull(keys, "keys");
        Objects.requireNonNull(action, "action");
        return Scope.of(() -> Listening.handle(target, KeyEvent.KEY_PRESSED, event -> {
            if (keys.match(event)) {
                event.consume();
                if (event.getTarget() instanceof Node focused && focused.getScene() != null) {
                    Focus.commitEdit(focused.getScene());
                }
                action.run();
            }
        }));
    }

    /** Adds a shortcut that is written as for {@link KeyCombination#valueOf}, such as {@code "Shortcut+S"}. */
    public static Scope shortcut(EventTarget target, String keys, Runnable action) {
        return shortcut(target, KeyCombination.valueOf(keys), action);
    }
}
