package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.RESTARTED;
import static dev.ripple.signals.engine.Flags.STALE;
import static dev.ripple.signals.engine.Flags.VISIT;

import org.jspecify.annotations.Nullable;

/**
 * The caller stack of a pull between two slices, with how far each node had got through its inputs. It is kept in small
 * new arrays, because storing into a large old one costs the collector several times as much.
 */
final class SuspendedStack {
    private static final int FIRST_LENGTH = 8;
    private static final int MOST_LENGTH = 4096;

    private @Nullable Segment top;
    private long size;

    /** A node on the stack and its height, which at least doubles each time, as in Brent's search for a cycle. */
    private @Nullable ValueNode landmark;

    private long landmarkHeight;

    /** Some nodes of the stack, the highest first. */
    private static final class Segment {
        final ValueNode[] nodes;
        final int[] cursors;
        int next;
        int end;

        @Nullable Segment below;

        Segment(int length, @Nullable Segment below) {
            nodes = new ValueNode[length];
            cursors = new int[length];
            this.below = below;
        }
    }

    boolean isEmpty() {
        return top == null;
    }

    void clear() {
        top = null;
        size = 0;
        landmark = null;
    }

    /**
     * Takes over the caller stack from {@code highest} down, and leaves its nodes merely stale. They are not notified, so
     * that a write which could change their way marks them again. Returns false if the way leads round a cycle.
     */
    boolean suspend(Graph g, ValueNode highest) {
        landmark = size >= landmarkHeight ? landmark : null;
        boolean straight = true;
        var segment = new Segment(FIRST_LENGTH, top);
        top = segment;
        for (ValueNode node = highest; node != null; size++) {
            if (segment.end == segment.nodes.length) {
                segment.below = new Segment(Math.min(segment.end * 4, MOST_LENGTH), segment.below);
                segment = segment.below;
            }
            segment.nodes[segment.end] = node;
            segment.cursors[segment.end++] = node.cursor;
            straight &= node != landmark;
            node = leave(g, node);
        }
        // The highest node is taken off first, so the one below it is the landmark.
        if ((landmark == null || size > 2 * landmarkHeight) && top.end > 1) {
            landmark = top.nodes[1];
            landmarkHeight = size - 1;
        }
        return straight;
    }

    /** Ends a node's visit, and returns its caller. */
    private static @Nullable ValueNode leave(Graph g, ValueNode node) {
        if (node.has(RESTARTED)) {
            Transaction.retire(g, node); // What a void run has created must not start.
        }
        ValueNode caller = node.caller;
        node.flags = (node.flags & (~VISIT | DIRTY)) | STALE;
        node.caller = null;
        return caller;
    }

    @SuppressWarnings("NullAway") // The caller knows that it is not empty.
    int topCursor() {
        return top.cursors[top.next];
    }

    @SuppressWarnings("NullAway") // The caller knows that it is not empty.
    ValueNode pop() {
        ValueNode node = top.nodes[top.next++];
        if (top.next == top.end) {
            top = top.below;
        }
        size--;
        return node;
    }
}
