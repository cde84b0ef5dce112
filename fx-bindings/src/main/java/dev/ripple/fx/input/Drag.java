package dev.ripple.fx.input;

import javafx.geometry.Point2D;

/**
 * The current or last drag of a node. Points are in the coordinates of the node's parent, so moving the node by the
 * offset keeps it under the pointer, also when zoomed.
 *
 * @param phase how far the drag has got
 * @param start where the button went down
 * @param offset how far the pointer has moved from there, which is zero once the drag is cancelled
 */
public record Drag(Phase phase, Point2D start, Point2D offset) {
    static final Drag NONE = new Drag(Phase.IDLE, Point2D.ZERO, Point2D.ZERO);

    /** The stages of a drag. */
    public enum Phase {
        /** Nothing has been dragged yet. */
        IDLE,
        /** The primary button is down. */
        ACTIVE,
        /** The button was released. */
        DROPPED,
        /** Escape was pressed, the window lost the focus, the node left it, or drag-and-drop took over. */
        CANCELLED
    }

    /** Tells whether the drag is under way. */
    public boolean isActive() {
        return phase == Phase.ACTIVE;
    }

    /** Returns the start plus the offset. */
    public Point2D position() {
        return start.add(offset);
    }
}
