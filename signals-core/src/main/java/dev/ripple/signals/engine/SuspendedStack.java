package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.RESTARTED;
import static dev.ripple.signals.engine.Flags.STALE;
import static dev.ripple.signals.engine.Flags.VISIT;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The caller stack of a pull between two slices, with how far each node had got through its inputs. */
final class SuspendedStack {
    private @Nullable ValueNode[] nodes = Node.NO_INPUTS;
    private int[] cursors = Node.NO_INDICES;
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        nodes = Node.NO_INPUTS;
        cursors = Node.NO_INDICES;
        size = 0;
    }

    /**
     * Takes over the caller stack from {@code top} down, and leaves its nodes merely stale. They are not notified, so
     * that a write which could change their way marks them again. Returns false if the way leads round a cycle.
     */
    boolean suspend(Graph g, ValueNode top) {
        int end = size;
        for (ValueNode node = top; node != null; node = node.caller) {
            end++;
        }
        if (end > nodes.length) {
            nodes = Arrays.copyOf(nodes, end * 2);
            cursors = Arrays.copyOf(cursors, end * 2);
        }
        // As in Brent's method, a path that repeats itself soon meets the node at a power of two again.
        ValueNode landmark = size == 0 ? null : nodes[Integer.highestOneBit(size) - 1];
        boolean straight = true;
        int index = end;
        for (ValueNode node = top; node != null; ) {
            ValueNode caller = node.caller;
            straight &= node != landmark;
            nodes[--index] = node;
            cursors[index] = node.cursor;
            if (node.has(RESTARTED)) {
                Transaction.retire(g, node); // What a void run has created must not start.
            }
            node.flags = (node.flags & (~VISIT | DIRTY)) | STALE;
            node.caller = null;
            node = caller;
        }
        size = end;
        return straight;
    }

    int topCursor() {
        return cursors[size - 1];
    }

    @SuppressWarnings("NullAway") // The caller knows that it is not empty.
    ValueNode pop() {
        ValueNode node = nodes[--size];
        nodes[size] = null;
        return node;
    }
}
