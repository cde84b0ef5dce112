package dev.ripple.fx.input;

import dev.ripple.fx.internal.Anchor;
import dev.ripple.fx.internal.Listening;
import dev.ripple.signals.Signal;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;

/** The mouse over a node and its children, as signals. They consume no event, and see those that others consume. */
public final class Mouse {
    private Mouse() {}

    /**
     * Returns where the pointer was last seen over {@code node}, or dragged from it, in the node's own coordinates. It
     * starts at the origin.
     */
    public static Signal<Point2D> position(Node node) {
        return Anchor.of(node)
                .<Point2D>pushed(
                        Point2D.ZERO,
                        (over, sink) -> Listening.filter(over, MouseEvent.ANY, event -> {
                            if (event.getEventType() != MouseEvent.MOUSE_EXITED) {
                                sink.accept(new Point2D(event.getX(), event.getY()));
                            }
                        }))
                .named("mouse position");
    }
}
