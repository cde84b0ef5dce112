package dev.ripple.fx.input;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.Listening;
import dev.ripple.fx.internal.WeakHost;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import java.util.Set;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** The mouse over a node and its children, as signals. They see even the events that a control consumes. */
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
        return WeakHost.of(node)
                .<Point2D>pushed(
                        Point2D.ZERO,
                        (over, sink) -> Listening.filter(over, MouseEvent.ANY, event -> {
                            if (!EXITS.contains(event.getEventType())) {
                                sink.accept(new Point2D(event.getX(), event.getY()));
                            }
                        }))
                .named("mouse position");
    }

    /** Returns whether the pointer is over {@code node}. */
    public static BooleanSignal hover(Node node) {
        return Fx.booleanSignal(node.hoverProperty());
    }

    /** Returns the buttons that went down over {@code node} and are still held. It empties when the window loses the focus. */
    public static Signal<Set<MouseButton>> buttons(Node node) {
        return Gesture.<Node, Set<MouseButton>>of(WeakHost.of(node), Set.of(), (over, held) -> {
                    Listening.filter(
                            over, MouseEvent.MOUSE_PRESSED, event -> Gesture.hold(held, event.getButton(), true));
                    Listening.filter(
                            over, MouseEvent.MOUSE_RELEASED, event -> Gesture.hold(held, event.getButton(), false));
                    Listening.whenLost(Focus.ofWindow(over), () -> held.set(Set.of()));
                })
                .named("mouse buttons");
    }

    /** Returns the sum, in pixels, of all scrolling over {@code node} while the signal was observed. */
    public static Signal<Point2D> scroll(Node node) {
        Point2D[] total = {Point2D.ZERO};
        return WeakHost.of(node)
                .<Point2D>pushed(
                        total[0],
                        (over, sink) -> Listening.filter(over, ScrollEvent.SCROLL, event -> {
                            total[0] = total[0].add(event.getDeltaX(), event.getDeltaY());
                            sink.accept(total[0]);
                        }))
                .named("scroll");
    }

    /** Returns the current or last drag of {@code node} with the primary button. It starts when the button goes down. */
    public static Signal<Drag> drag(Node node) {
        return Gesture.of(WeakHost.of(node), Drag.NONE, DragTracker::wire).named("drag");
    }
}
