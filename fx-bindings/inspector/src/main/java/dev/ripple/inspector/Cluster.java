package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import java.util.List;

/**
 * Many nodes of one kind that are drawn as one box, such as a filled column of a sheet. The box shows how far a wave has
 * come through them. Two clusters of the same nodes must be equal.
 */
public interface Cluster {
    /** Returns what the nodes are called together, such as {@code C9:C38}. */
    String name();

    /** Returns what the nodes mean to the user, such as {@code Interest}, or an empty text. */
    String heading();

    /** Returns how many nodes there are. */
    int size();

    /** Tells whether {@link #size} counts all the nodes, and not only those that a search has come to. */
    default boolean isWhole() {
        return true;
    }

    /**
     * Returns the nodes at {@code count} evenly spread places, the first and the last among them. The count is at least
     * 2 and at most the size. A place whose node has not been made is left out.
     */
    List<NodeView> sample(int count);

    /** Returns the place of the {@code index}th of {@code count} samples among {@code size} nodes. */
    static int placeOf(int index, int count, int size) {
        return (int) ((long) index * (size - 1) / (count - 1));
    }
}
