package dev.ripple.signals;

import static dev.ripple.signals.Flags.BUSY;
import static dev.ripple.signals.Flags.DIRTY;
import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.INDEXED;
import static dev.ripple.signals.Flags.LISTED;
import static dev.ripple.signals.Flags.LOOSE;
import static dev.ripple.signals.Flags.MAY_LOOP;
import static dev.ripple.signals.Flags.MUST_RUN;
import static dev.ripple.signals.Flags.NOTIFIED;
import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.POLLING;
import static dev.ripple.signals.Flags.STALE;
import static dev.ripple.signals.Flags.UNSETTLED;

import java.util.ArrayDeque;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/**
 * Spreads being observed upstream, and takes it back. It ends only after a flush, so that a node that passes from one
 * reader to another in the meantime is not detached and attached again.
 */
final class Observation {
    private static final int MAX_RECURSION = 16;

    private final NodeStack tooDeep = new NodeStack();
    private final NodeStack questioned = new NodeStack();

    /** Makes a node that has gained a reader observed as that reader is, and with it all that it last read. */
    void begin(Graph g, Node reader, Node first) {
        if (!first.has(OBSERVED)) {
            adopt(g, first, 0);
        }
        while (!tooDeep.isEmpty()) {
            subscribeToInputs(g, tooDeep.pop(), 0);
        }
        if (reader.has(MAY_LOOP)) {
            g.feedback.spread(first);
        }
    }

    private void adopt(Graph g, Node node, int depth) {
        boolean outdated = node.isOutdated(g);
        if (!outdated && node.has(POLLING)) {
            Attachment.of(node).attachAfterRead(g);
        }
        node.flags = (node.flags & ~LOOSE) | OBSERVED | (outdated ? STALE : 0);
        if (depth == MAX_RECURSION) {
            tooDeep.push(node);
        } else if (node.inputCount > 0 && subscribeToInputs(g, node, depth) && !node.has(MUST_RUN | BUSY)) {
            node.flags &= ~STALE;
        }
    }

    /** Returns whether all inputs are current and unchanged, which spares the node a check. */
    private boolean subscribeToInputs(Graph g, Node node, int depth) {
        boolean unchanged = true;
        for (int index = 0; index < node.inputCount; index++) {
            Node input = node.input(index);
            Edges.subscribe(g, node, index, input);
            if (!input.has(OBSERVED)) {
                adopt(g, input, depth + 1);
            }
            unchanged &= !input.has(UNSETTLED) && input.changedAt <= node.checkedAt;
        }
        return unchanged;
    }

    /** Makes the subscriptions upstream of a reader that a stack overflow cut short. */
    void repair(Graph g, Node reader) {
        while (!tooDeep.isEmpty()) {
            tooDeep.pop();
        }
        var open = new ArrayDeque<Node>();
        var seen = new HashSet<Node>();
        for (Node node = reader; node != null && reader.has(OBSERVED); node = open.poll()) {
            for (int index = 0; index < node.inputCount; index++) {
                Node input = node.input(index);
                if (!Edges.isSubscribed(node, index)) {
                    Edges.subscribe(g, node, index, input);
                }
                begin(g, node, input);
                if (seen.add(input)) {
                    open.add(input);
                }
            }
        }
    }

    /** Notes a node that may have lost its last observer. */
    void question(Graph g, Node node) {
        if (node.has(FORMULA)) {
            questioned.push(node);
            g.looseEnds = true;
        } else if (node.readerEnd == 0) {
            node.flags &= ~(OBSERVED | MAY_LOOP);
        }
    }

    boolean hasQuestions() {
        return !questioned.isEmpty();
    }

    /** Releases every questioned node that no effect depends on, and whatever only those nodes read. */
    void settle(Graph g) {
        while (!questioned.isEmpty()) {
            Node node = questioned.pop();
            if (node.has(OBSERVED) && node.readerEnd == 0) {
                release(g, node);
            } else if (node.has(OBSERVED)) {
                releaseIfUnread(g, node.cycle());
                if (node.has(MAY_LOOP)) { // Releasing clears that.
                    g.feedback.endIfUnneeded(g, node);
                }
            }
        }
        g.feedback.forgetAnswers();
    }

    /** The members of a cycle would keep each other observed for ever. */
    private static void releaseIfUnread(Graph g, @Nullable Cycle cycle) {
        if (cycle != null && !cycle.isReadFromOutside()) {
            for (Node member : cycle.members()) {
                if (member.cycle() == cycle && member.has(OBSERVED)) {
                    release(g, member);
                }
            }
        }
    }

    /** Makes a node unobserved. Any readers that it still has must follow. */
    static void release(Graph g, Node node) {
        for (int index = node.inputCount - 1; index >= 0; index--) {
            Edges.unsubscribe(g, node, index);
        }
        node.flags &= ~(OBSERVED | NOTIFIED | MAY_LOOP);
        if (!node.has(FORMULA)) {
            return;
        }
        if (node.has(LISTED | INDEXED)) {
            g.index.withdraw(g, node); // What the index knew of it is from before it was observed.
            g.chores.expire();
        }
        if (!node.has(UNSETTLED)) {
            node.checkedAt = g.clock;
        }
        node.flags |= LOOSE;
        if (node.extras != null) {
            stopWhatItStarted(g, node, node.extras);
        }
    }

    /** That would outlive the last view of the node. The next read starts it afresh. */
    private static void stopWhatItStarted(Graph g, Node node, Extras extras) {
        if (extras.attachment != null) {
            extras.attachment.detachAfterRead(g);
        } else if (extras.owned == null || !extras.owned.holdsAnything()) {
            return;
        }
        g.chores.close(Lifetime.takeFrom(node));
        g.chores.expire();
        node.flags |= DIRTY;
    }
}
