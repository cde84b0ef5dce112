package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.BUSY;
import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.INDEXED_INPUT;
import static dev.ripple.signals.engine.Flags.INDEXED_READER;
import static dev.ripple.signals.engine.Flags.INHERITED;
import static dev.ripple.signals.engine.Flags.MUST_RUN;
import static dev.ripple.signals.engine.Flags.NOTIFIED;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.POLLING;
import static dev.ripple.signals.engine.Flags.STALE;
import static dev.ripple.signals.engine.Flags.UNOBSERVED;
import static dev.ripple.signals.engine.Flags.UNSETTLED;
import static dev.ripple.signals.engine.Flags.WEAK;

/**
 * Spreads being observed upstream, and takes it back. It ends only after the effects of a flush, so that a node that
 * passes from one reader to another in the meantime is not detached and attached again.
 */
final class Observation {
    private static final int MAX_RECURSION = 16;

    private final NodeStack tooDeep = new NodeStack();
    private final NodeStack questioned = new NodeStack();

    /** Makes a node that has gained a reader observed as that reader is, and with it all that it last read. */
    void begin(Graph g, Node reader, ValueNode first) {
        if (!first.has(OBSERVED)) {
            adopt(g, first, 0);
        }
        while (!tooDeep.isEmpty()) {
            subscribeToInputs(g, tooDeep.pop(), 0);
        }
        if (reader.has(INHERITED)) {
            passUpstream(g, first, reader.flags & INHERITED);
        }
    }

    /** Gives {@code flags} to an observed node and to all that is upstream of it. */
    static void passUpstream(Graph g, ValueNode from, int flags) {
        if (addInherited(g, from, flags) && from.inputCount > 0) {
            for (Walk walk = Walk.upstream(from); walk.advance(); ) {
                walk.enterIf(addInherited(g, walk.node(), flags));
            }
        }
    }

    /** Returns whether the node lacked any of the flags. */
    private static boolean addInherited(Graph g, Node node, int flags) {
        int lacked = flags & ~node.flags;
        node.flags |= flags;
        g.loops.noteFlagged(g, node, lacked);
        return lacked != 0;
    }

    private void adopt(Graph g, ValueNode node, int depth) {
        if (!node.has(FORMULA)) {
            node.flags |= OBSERVED;
            return;
        }
        boolean outdated = node.isOutdated(g);
        if (!outdated && node.has(POLLING)) {
            Attachment.of(node).attachAfterRead(g);
        }
        node.flags =
                (node.flags & ~UNOBSERVED) | OBSERVED | (outdated ? STALE : 0) | (node.strongReaders == 0 ? WEAK : 0);
        if (node.inputCount == 0) {
            return;
        }
        if (depth == MAX_RECURSION) {
            tooDeep.push(node);
        } else if (subscribeToInputs(g, node, depth) && !node.has(MUST_RUN | BUSY)) {
            node.flags &= ~STALE;
        }
    }

    /** Returns whether all inputs are current and unchanged, which spares the node a check. */
    private boolean subscribeToInputs(Graph g, ValueNode node, int depth) {
        boolean unchanged = true;
        for (int index = 0; index < node.inputCount; index++) {
            ValueNode input = node.input(index);
            Edges.subscribe(g, node, index, input);
            if (!input.has(OBSERVED)) {
                adopt(g, input, depth + 1);
            }
            unchanged &= !input.has(UNSETTLED) && input.changedAt <= node.checkedAt;
        }
        return unchanged;
    }

    /** Drops the work that a stack overflow has left, for {@link Recovery} to do again. */
    void forgetUnfinished() {
        while (!tooDeep.isEmpty()) {
            tooDeep.pop();
        }
    }

    /** Notes a node that may have lost its last observer. */
    void question(Graph g, ValueNode node) {
        if (node.has(FORMULA)) {
            questioned.push(node);
            g.due |= Agenda.RELEASES;
        } else if (node.readerEnd == 0) {
            node.flags &= ~(OBSERVED | INHERITED);
        }
    }

    /** Releases every questioned node that no effect depends on, and whatever only those nodes read. */
    void settle(Graph g) {
        while (!questioned.isEmpty()) {
            ValueNode node = questioned.pop();
            if (node.has(OBSERVED) && node.readerEnd == 0) {
                release(g, node);
            } else if (node.has(OBSERVED)) {
                g.loops.releaseIfUnneeded(g, node);
                if (node.strongReaders == 0 && !node.has(WEAK)) {
                    g.weakReaders.reviewLater(g, node); // It has passed from a strong reader to a weak one.
                }
            }
        }
        g.loops.forgetAnswers();
    }

    /** Makes a node unobserved. Any readers that it still has must follow. */
    static void release(Graph g, ValueNode node) {
        for (int index = node.inputCount - 1; index >= 0; index--) {
            Edges.unsubscribe(g, node, index);
        }
        node.flags &= ~(OBSERVED | NOTIFIED | INHERITED | WEAK);
        if (!node.has(FORMULA)) {
            return;
        }
        if (node.has(INDEXED_INPUT | INDEXED_READER)) {
            g.index.withdraw(g, node); // What the index knew of it is from before it was observed.
            g.due |= Agenda.EXPIRY;
        }
        if (!node.has(UNSETTLED)) {
            node.checkedAt = g.clock;
        }
        node.flags |= UNOBSERVED;
        if (node.extras != null) {
            stopWhatItStarted(g, node, node.extras);
        }
    }

    /**
     * Detaches the node's source and closes the effects that its last run created, as nothing observes it. Marks it
     * dirty, so that the next read creates them again.
     */
    private static void stopWhatItStarted(Graph g, ValueNode node, Extras extras) {
        if (extras.attachment != null) {
            extras.attachment.detachAfterRead(g);
        } else if (extras.owned == null || !extras.owned.holdsAnything()) {
            return;
        }
        g.agenda.close(g, Owner.takeFrom(node));
        g.due |= Agenda.EXPIRY;
        node.flags |= DIRTY;
    }
}
