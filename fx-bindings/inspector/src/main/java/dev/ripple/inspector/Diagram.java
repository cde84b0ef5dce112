package dev.ripple.inspector;

import java.util.List;
import java.util.Set;

/**
 * What there is to draw. It refers to its nodes only by ids, so another thread may lay it out.
 *
 * @param boxes the nodes
 * @param links the edges, each between two of the boxes
 */
public record Diagram(List<Box> boxes, Set<Link> links) {
    /** What a box stands for, which decides its corners. */
    public enum Shape {
        /** A value that is written from outside. */
        INPUT,
        /** A value that is computed. */
        DERIVED,
        /** An effect. */
        EFFECT,
        /** A count of nodes that are not drawn. */
        FOLD
    }

    /**
     * A node.
     *
     * @param id tells the node from others, and stays the same from one diagram to the next
     * @param name its label
     * @param heading what it means to the user, or an empty text. It goes before the name.
     * @param shape what it stands for
     * @param valueLength how many characters to leave room for under the name
     */
    public record Box(Object id, String name, String heading, Shape shape, int valueLength) {
        double width() {
            if (shape == Shape.FOLD) {
                return 16 + 7 * name.length();
            }
            double forTitle =
                    34 + (heading.isEmpty() ? 8.2 * name.length() : 8.2 * heading.length() + 6.5 * name.length());
            return Math.max(66, Math.min(250, Math.max(forTitle, 16 + 7.2 * Math.min(valueLength, 20))));
        }

        double height() {
            return shape == Shape.FOLD ? 24 : id instanceof Cluster ? 50 : 40;
        }
    }

    /**
     * An edge, in the direction that changes travel.
     *
     * @param from the id of the input
     * @param to the id of its reader
     */
    public record Link(Object from, Object to) {}
}
