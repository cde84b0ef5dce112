package dev.ripple.signals;

import static dev.ripple.signals.Flags.DIRTY;
import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.INDEXED;
import static dev.ripple.signals.Flags.LISTED;
import static dev.ripple.signals.Flags.LOOSE;
import static dev.ripple.signals.Flags.NOTIFIED;
import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.POLLING;
import static dev.ripple.signals.Flags.STALE;
import static dev.ripple.signals.Flags.UNSETTLED;

import java.util.ArrayDeque;
import java.util.ArrayList;

/**
 * Spreads being observed upstream, and takes it back. It ends only after a flush, so that a node that passes from one
 * reader to another in the meantime is not detached and attached again.
 */
final class Observation {
    private final ArrayDeque<Node> starting = new ArrayDeque<>();
    private final ArrayList<Node> questioned = new ArrayList<>();

    /** Makes a node that has gained its first reader observed, and with it all that it last read. */
    void begin(Graph g, Node first) {
        adopt(g, first);
        subscribeStarting(g);
    }

    /** Subscribes an observed node to those of its inputs that do not list it yet. */
    void subscribeUpstream(Graph g, Node node) {
        starting.add(node);
        subscribeStarting(g);
    }

    /** A node leaves the queue only when it is done, so that the next call finishes what a stack overflow left. */
    private void subscribeStarting(Graph g) {
        for (Node node = starting.peek(); node != null; node = starting.peek()) {
            for (int index = 0; index < node.inputCount && node.has(OBSERVED); index++) {
                if (!Edges.isSubscribed(node, index)) {
                    Edges.subscribe(node, index);
                }
                Node input = node.input(index);
                if (!input.has(OBSERVED)) {
                    adopt(g, input);
                }
            }
            starting.remove();
        }
    }

    private void adopt(Graph g, Node node) {
        if (node.inputCount > 0) {
            starting.add(node);
        }
        if (node.isOutdated(g)) {
            node.flags |= STALE;
        } else if (node.has(POLLING)) {
            Attachment.of(node).attachAfterRead(g);
        }
        node.flags = (node.flags & ~LOOSE) | OBSERVED;
    }

    /** Notes a node that may have lost its last observer. */
    void question(Node node) {
        if (node.has(FORMULA)) {
            questioned.add(node);
        } else {
            node.flags &= ~OBSERVED;
        }
    }

    boolean hasQuestions() {
        return !questioned.isEmpty();
    }

    /** Releases every questioned node that no effect depends on, and whatever only those nodes read. */
    void settle(Graph g) {
        boolean outdatedAny = false;
        while (!questioned.isEmpty()) {
            Node node = questioned.remove(questioned.size() - 1);
            if (!node.has(OBSERVED)) {
                continue;
            }
            Cycle cycle = node.cycle();
            if (node.readerEnd == 0) {
                outdatedAny |= release(g, node);
            } else if (cycle != null && !cycle.isReadFromOutside()) {
                // The members of a cycle would keep each other observed for ever.
                for (Node member : cycle.members()) {
                    if (member.cycle() == cycle && member.has(OBSERVED)) {
                        outdatedAny |= release(g, member);
                    }
                }
            }
        }
        if (outdatedAny) {
            g.clock++;
        }
    }

    /** Returns whether the node's result can no longer be trusted, although none of its inputs changed. */
    private static boolean release(Graph g, Node node) {
        for (int index = node.inputCount - 1; index >= 0; index--) {
            Edges.unsubscribe(g, node, index);
        }
        node.flags &= ~(OBSERVED | NOTIFIED);
        if (!node.has(FORMULA)) {
            return false;
        }
        if (node.has(LISTED | INDEXED)) {
            g.index.withdraw(g, node); // What the index knew of it is from before it was observed.
            g.chores.expire();
        }
        if (!node.has(UNSETTLED)) {
            node.checkedAt = g.clock;
        }
        node.flags |= LOOSE;
        Extras rare = node.extras;
        if (rare == null || (rare.attachment == null && (rare.owned == null || !rare.owned.holdsAnything()))) {
            return false;
        }
        if (rare.attachment != null) {
            rare.attachment.detachAfterRead(g);
        }
        // What the computed started would outlive the last view of it. The next read starts it afresh.
        g.chores.close(Lifetime.takeFrom(node));
        node.flags |= DIRTY;
        return true;
    }
}
