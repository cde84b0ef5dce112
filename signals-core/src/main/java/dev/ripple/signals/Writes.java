package dev.ripple.signals;

import static dev.ripple.signals.Flags.DIRTY;
import static dev.ripple.signals.Flags.FAILED;
import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.INDEXED;
import static dev.ripple.signals.Flags.LISTED;
import static dev.ripple.signals.Flags.LOOSE;
import static dev.ripple.signals.Flags.NOTIFIED;
import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.STALE;
import static dev.ripple.signals.Flags.VOUCHED;

import java.util.Objects;

/** The steps of a write that are the same for every kind of Var. The Var itself compares and stores the value. */
final class Writes {
    private Writes() {}

    /** Returns the current graph if this thread may write the node now. */
    static Graph admit(Node node) {
        Graph g = Threads.require(node, "write");
        if (g.depth > 0) {
            throw impure(
                    g, "write '" + node.name() + "'", "Derive that value with a computed, or write it in an effect");
        }
        return g;
    }

    static IllegalStateException impure(Graph g, String attempt, String remedy) {
        return new IllegalStateException("The computed '" + g.reader + "' tried to " + attempt
                + ", but a computed may only read. " + remedy + ".");
    }

    /** Readies a Var for a plain value, and returns whether to store and publish it. */
    static boolean prepare(Graph g, ValueNode<?> node, boolean differs) {
        if (Probes.isOn(g) && differs && node.graph != Graph.NONE) {
            Probes.tell(g, listener -> listener.writing(node));
        }
        if (node.has(FORMULA) || (differs && g.transaction != null)) {
            boolean failed = node.has(FAILED);
            removeFormula(g, node);
            node.clearFailure();
            if (failed) {
                return true;
            }
            if (!differs) {
                Flush.finish(g, null);
            }
        }
        if (differs && g.batchDepth > 0 && node.readIndex != Node.UNREAD && node.graph != Graph.NONE) {
            node.keepPrior(g);
            node.checkedAt = node.changedAt;
            node.readIndex = Node.UNREAD;
        }
        return differs;
    }

    /** Tells the graph of a stored value. One that {@code returns} to the unread prior value is no change after all. */
    static void publish(Graph g, ValueNode<?> node, boolean returns) {
        if (node.graph != Graph.NONE) {
            node.changedAt = g.clock + 1;
            announce(g, node, returns);
        }
    }

    /** Spreads a change of a Var's value, or of what a formula will give, and flushes. */
    private static void announce(Graph g, Node node, boolean returns) {
        try {
            tick(g, node);
            if (returns) {
                takeBack((ValueNode<?>) node);
                Push.markReaders(g, node);
            } else if (node.has(FORMULA)) {
                Push.invalidate(g, node);
            } else {
                Push.changed(g, node);
            }
        } catch (StackOverflowError overflow) {
            node.flags |= (node.flags & FORMULA) != 0 ? DIRTY : 0;
            g.clock++;
            Wounds wounds = g.wounds;
            wounds.latest += wounds.nodes[wounds.latest] == node ? 0 : 1;
            wounds.latest %= wounds.nodes.length;
            wounds.nodes[wounds.latest] = node;
            g.looseEnds = true;
            throw overflow;
        }
        Flush.finish(g, null);
    }

    static void define(ValueNode<?> node, Object formula, Runnable storeBody) {
        requireFormula(formula);
        Graph g = admit(node);
        removeFormula(g, node);
        if (node.readIndex == Node.UNREAD) {
            takeBack(node); // The formula's result is compared with what readers last saw.
        }
        storeBody.run();
        announceBody(g, node);
        node.flags |= node.has(OBSERVED) ? FORMULA : FORMULA | LOOSE;
        invalidate(g, node);
    }

    static void requireFormula(Object formula) {
        Objects.requireNonNull(formula, "A formula cannot be null. Call set to take a formula away.");
    }

    /** Marks the readers of {@link Var#formula}. The write that this is part of does the flush. */
    private static void announceBody(Graph g, Node node) {
        Node follower = node.extras == null ? null : node.extras.bodySignal;
        if (follower != null) {
            tick(g, follower);
            Push.markDirty(g, follower);
        }
    }

    static void invalidate(Graph g, Node node) {
        announce(g, node, false);
    }

    /** Runs a change in place and announces it, even if it throws half-way or its transaction is rolled back. */
    static void mutate(Node node, Runnable change) {
        Graph g = admit(node);
        Flush.batch(g, () -> {
            try {
                change.run();
            } finally {
                touch(g, node);
            }
        });
    }

    private static void touch(Graph g, Node node) {
        if (g.transaction != null) {
            g.transaction.afterRollback(() -> touch(g, node));
        }
        node.extras().mutations++;
        if (node.graph != Graph.NONE) {
            tick(g, node);
            node.changedAt = g.clock;
            node.readIndex = 0;
            Push.markReaders(g, node);
        }
    }

    private static void removeFormula(Graph g, ValueNode<?> node) {
        Transaction.retire(g, node);
        if (node.has(FORMULA)) {
            Edges.truncate(g, node, 0);
            node.dropBody();
            announceBody(g, node);
            node.flags &= ~(FORMULA | LOOSE | VOUCHED | INDEXED | STALE | NOTIFIED | DIRTY);
        }
    }

    private static void takeBack(ValueNode<?> node) {
        node.restorePrior();
        node.changedAt = node.checkedAt;
        node.readIndex = 0;
    }

    private static void tick(Graph g, Node written) {
        if (g.batchDepth > 0) {
            g.stampReads();
            g.runaways.noteWrite(written);
            g.lastBatchedWrite = g.clock + 1;
        }
        g.clock++;
        if (written.has(LISTED | INDEXED)) {
            g.index.withdraw(g, written);
        }
        if (Probes.isOn(g) && written.graph != Graph.NONE) {
            Probes.written(g, written);
        }
    }
}
