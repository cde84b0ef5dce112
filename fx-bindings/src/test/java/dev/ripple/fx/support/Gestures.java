package dev.ripple.fx.support;

import java.util.List;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;

/** Sends a skin the events of a gesture, which is far quicker than a robot. They run on the JavaFX thread. */
public final class Gestures {
    private Gestures() {}

    public static void key(Node target, KeyCode code) {
        for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            Event.fireEvent(target, new KeyEvent(type, "", "", code, false, false, false, false));
        }
    }

    public static void type(Node target, String text) {
        for (String character : text.split("", -1)) {
            Event.fireEvent(
                    target,
                    new KeyEvent(KeyEvent.KEY_TYPED, character, "", KeyCode.UNDEFINED, false, false, false, false));
        }
    }

    public static void click(Node target) {
        for (var type : List.of(
                MouseEvent.MOUSE_ENTERED,
                MouseEvent.MOUSE_PRESSED,
                MouseEvent.MOUSE_RELEASED,
                MouseEvent.MOUSE_CLICKED,
                MouseEvent.MOUSE_EXITED)) {
            mouse(target, type, 0, 0);
        }
    }

    /** Sends one event of the primary button, at an offset from the target's centre. */
    public static void mouse(Node target, EventType<MouseEvent> type, double right, double down) {
        Bounds bounds = target.localToScene(target.getLayoutBounds());
        double x = bounds.getCenterX() + right;
        double y = bounds.getCenterY() + down;
        boolean held = type == MouseEvent.MOUSE_PRESSED || type == MouseEvent.MOUSE_DRAGGED;
        Event.fireEvent(
                target,
                new MouseEvent(
                        type,
                        x,
                        y,
                        x,
                        y,
                        MouseButton.PRIMARY,
                        1,
                        false,
                        false,
                        false,
                        false,
                        held,
                        false,
                        false,
                        false,
                        false,
                        true,
                        new PickResult(target, x, y)));
    }
}
