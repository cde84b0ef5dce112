package dev.ripple.fx.input;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.WeakHost;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import java.util.Set;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/**
 * The mouse over a node and its children, as signals. They see even the events that a control consumes. A node has one
 * signal of each kind, so a binding may call these methods each time it runs.
 */
public final class Mouse {
    /** These carry a position outside the node. */
    private static final Set<EventType<MouseEvent>> EXITS =
            Set.of(MouseEvent.MOUSE_EXITED, MouseEvent.MOUSE_EXITED_TARGET);

    private Mouse() {}

    /**
     * Returns where the pointer was last seen over {@code node}, or dragged from it, in the node's own coordinates. It
     * starts at the origin.
     */
    public static Signal<Point2D> position(Node node) {
        return SharedSignals.in(
                node.getProperties(),
                "mouse position",
                () -> InputState.lasting(WeakHost.of(node), Point2D.ZERO, Mouse::followPosition));
    }

    private static void followPosition(Node node, InputState<Point2D> position) {
        Handlers.filter(node, MouseEvent.ANY, event -> {
            if (!EXITS.contains(event.getEventType())) {
                position.set(new Point2D(event.getX(), event.getY()));
            }
        });
    }

    /** Returns whether the pointer is over {@code node}. */
    public static BooleanSignal hover(Node node) {
        return Fx.booleanSignal(node.hoverProperty());
    }

    /** Returns the buttons that went down over {@code node} and are still held. It empties when the window loses the focus. */
    public static Signal<Set<MouseButton>> buttons(Node node) {
        return SharedSignals.in(
                node.getProperties(),
                "mouse buttons",
                () -> InputState.<Node, Set<MouseButton>>held(WeakHost.of(node), Set.of(), Mouse::followButtons));
    }

    private static void followButtons(Node node, InputState<Set<MouseButton>> state) {
        var buttons = new HeldSet<MouseButton>(node, state, Mouse::isUp);
        Handlers.filter(node, MouseEvent.MOUSE_PRESSED, event -> buttons.press(event.getButton()));
        Handlers.filter(node, MouseEvent.MOUSE_RELEASED, buttons::release);
        buttons.clearWhenLost(Focus.ofWindow(node));
    }

    /** Tells whether an event shows that an earlier press has ended, even if its release was never delivered. */
    static boolean isUp(Event event, MouseButton button) {
        EventType<?> type = event.getEventType();
        if (type == MouseEvent.MOUSE_RELEASED || type == MouseEvent.MOUSE_PRESSED) {
            return ((MouseEvent) event).getButton() == button;
        }
        return type == MouseEvent.MOUSE_MOVED || type == DragEvent.DRAG_DONE;
    }

    /** Returns the sum, in pixels, of all scrolling over {@code node} while the signal was observed. */
    public static Signal<Point2D> scroll(Node node) {
        return SharedSignals.in(
                node.getProperties(),
                "scroll",
                () -> InputState.lasting(WeakHost.of(node), Point2D.ZERO, Mouse::followScroll));
    }

    private static void followScroll(Node node, InputState<Point2D> total) {
        Handlers.filter(
                node, ScrollEvent.SCROLL, event -> total.set(total.get().add(event.getDeltaX(), event.getDeltaY())));
    }

    /** Returns the current or last drag of {@code node} with the primary button. It starts when the button goes down. */
    public static Signal<Drag> drag(Node node) {
        return SharedSignals.in(
                node.getProperties(), "drag", () -> InputState.held(WeakHost.of(node), Drag.NONE, DragTracker::wire));
    }
}
