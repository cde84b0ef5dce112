package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DEFERRED;
import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.FAILED;
import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.INDEXED_INPUT;
import static dev.ripple.signals.engine.Flags.INDEXED_READER;
import static dev.ripple.signals.engine.Flags.KNOWN_CLEAN;
import static dev.ripple.signals.engine.Flags.NOTIFIED;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.ROUTED;
import static dev.ripple.signals.engine.Flags.STALE;
import static dev.ripple.signals.engine.Flags.UNOBSERVED;
import static dev.ripple.signals.engine.Flags.UNREAD;
import static dev.ripple.signals.engine.Flags.UNSETTLED;
import static dev.ripple.signals.engine.Flags.WEAK;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The steps of a write that are the same for every kind of Var. The Var itself compares and stores the value. */
public final class Writes {
    private Writes() {}

    /** Returns the current graph if this thread may write the node now. */
    static Graph admit(ValueNode node) {
        Graph g = Confinement.require(node, "write");
        if (g.depth > 0) {
            throw impure(
                    g, "write '" + node.name() + "'", "Derive that value with a computed, or write it in an effect");
        }
        return g;
    }

    static IllegalStateException impure(Graph g, String attempt, String remedy) {
        return new IllegalStateException(
                "The computed '" + Objects.requireNonNull(g.reader).name() + "' tried to " + attempt
                        + ", but a computed may only read. " + remedy + ".");
    }

    /** Readies a Var for a plain value, and returns whether to store and publish it. */
    static boolean prepare(Graph g, ValueNode node, boolean differs) {
        if (((node.flags & FORMULA) | g.modes) != 0 && replacesFailure(g, node, differs)) {
            return true;
        }
        if (g.batchDepth > 0 && differs && !node.has(UNREAD) && node.graph == g) {
            node.keepPrior(g);
            node.extras().priorChangedAt = node.changedAt;
            node.flags |= UNREAD;
        }
        return differs;
    }

    /** Tells the probes and the transaction of a write, and takes any formula away. Returns whether that had failed. */
    private static boolean replacesFailure(Graph g, ValueNode node, boolean differs) {
        if (g.isProbed() && differs && node.graph == g) {
            g.probes.tell(g, Probe.Event.WRITING, node, null);
        }
        boolean failed = node.has(FAILED);
        if (node.has(FORMULA) || differs) {
            if (node.has(DEFERRED) && node.has(UNSETTLED)) {
                Mark.readers(g, node); // A sliced pull may be at work on the formula's inputs.
            }
            removeFormula(g, node);
            node.clearFailure();
            if (!differs) {
                Flush.finish(g, null);
            }
        }
        return failed;
    }

    /** Tells the graph of a stored value. One that {@code returns} to the unread prior value is no change after all. */
    static void publish(Graph g, ValueNode node, boolean returns) {
        if (node.graph == g) {
            node.changedAt = g.clock + 1;
            announce(g, node, returns);
        }
    }

    /** Ends the time in which a write can be taken back, if a reader has now seen it or its batch is over. */
    static void noteRead(Graph g, ValueNode node) {
        if (g.isTracking() || g.batchDepth == 0) {
            node.flags &= ~UNREAD;
        }
    }

    /** Makes a formula or a source run again, and flushes. */
    static void invalidate(Graph g, ValueNode node) {
        announce(g, node, false);
    }

    /** Spreads a change of a Var's value, or of what a formula will give, and flushes. */
    private static void announce(Graph g, ValueNode node, boolean returns) {
        try {
            tick(g, node);
            if (returns) {
                takeBack(node);
                Mark.readers(g, node);
            } else if (node.has(FORMULA)) {
                Mark.invalidated(g, node);
            } else {
                Mark.changed(g, node);
            }
        } catch (StackOverflowError overflow) {
            // Any call could overflow again, so this block makes none. The next flush finishes the write.
            node.flags |= (node.flags & FORMULA) != 0 ? DIRTY : 0;
            g.clock++;
            Recovery recovery = g.recovery;
            recovery.latest =
                    (recovery.latest + (recovery.unfinished[recovery.latest] == node ? 0 : 1)) % Recovery.RING;
            recovery.unfinished[recovery.latest] = node;
            g.due |= Agenda.UNFINISHED_WRITES;
            throw overflow;
        }
        Flush.finish(g, null);
    }

    /** Gives a Var a formula, which must be of the type that the node runs. */
    public static void define(ValueNode node, Object formula) {
        requireFormula(formula);
        boolean locked = WriteLocks.lock(node);
        try {
            Graph g = admit(node);
            removeFormula(g, node);
            if (node.has(UNREAD)) {
                takeBack(node); // The formula's result is compared with what readers last saw.
            }
            node.setBody(formula);
            announceBody(g, node);
            node.flags |= node.has(OBSERVED) ? FORMULA : FORMULA | UNOBSERVED;
            if (node.has(OBSERVED)) {
                g.weakReaders.reviewLater(g, node);
            }
            invalidate(g, node);
        } finally {
            WriteLocks.unlock(node, locked);
        }
    }

    /** Refuses a formula that is null. */
    public static void requireFormula(@Nullable Object formula) {
        Objects.requireNonNull(formula, "A formula cannot be null. Call set to take a formula away.");
    }

    /**
     * Returns the one computed that follows which body a Var has.
     *
     * @param create makes it, from the body that it is to run
     */
    public static ValueNode bodyFollower(ValueNode node, Function<Supplier<@Nullable Object>, ValueNode> create) {
        Confinement.require(node, "read the formula of");
        Extras rare = node.extras();
        if (rare.bodyFollower == null) {
            rare.bodyFollower = create.apply(() -> {
                if (Confinement.current().reader != null) {
                    Confinement.joinToRead(node); // A write to the Var marks the follower, so they share a thread.
                }
                return node.body();
            });
        }
        return rare.bodyFollower;
    }

    /** Marks the follower of a Var's body. The write that this is part of does the flush. */
    private static void announceBody(Graph g, ValueNode node) {
        ValueNode follower = node.extras == null ? null : node.extras.bodyFollower;
        if (follower != null) {
            tick(g, follower);
            Mark.dirty(g, follower);
        }
    }

    /** Makes the value current for a write that builds on it. A formula that has joined no graph claims none for this. */
    public static void readToWrite(ValueNode node) {
        if (Confinement.hasJoined(node)
                || !node.has(FORMULA)
                || !Confinement.runUnclaimed(node)
                || Confinement.hasJoined(node)) {
            Pull.peek(node);
        }
    }

    private static void removeFormula(Graph g, ValueNode node) {
        Transaction.retire(g, node);
        if (node.has(FORMULA)) {
            Edges.truncate(g, node, 0);
            node.setBody(null);
            announceBody(g, node);
            node.flags &=
                    ~(FORMULA | UNOBSERVED | ROUTED | KNOWN_CLEAN | INDEXED_READER | STALE | NOTIFIED | DIRTY | WEAK);
        }
    }

    private static void takeBack(ValueNode node) {
        node.restorePrior();
        node.changedAt = node.extras().priorChangedAt;
        node.flags &= ~UNREAD;
    }

    /** Lets go of the prior values, which would otherwise stay reachable and could be changed in place. */
    static void releasePriors(Graph g) {
        while (!g.priors.isEmpty()) {
            ValueNode node = g.priors.pop();
            node.extras().prior = null;
            node.extras().holdsPrior = false;
            node.flags &= ~UNREAD;
        }
    }

    /** Moves the clock for a write to the node. */
    static void tick(Graph g, ValueNode written) {
        if (g.batchDepth > 0) {
            EffectNode.stampReads(g);
            g.runaways.noteWrite(written);
            g.lastBatchedWrite = g.clock + 1;
        }
        g.clock++;
        if (written.has(INDEXED_INPUT | INDEXED_READER)) {
            g.index.withdraw(g, written);
        }
        if (g.isProbed() && written.graph == g) {
            g.probes.tell(g, Probe.Event.WRITTEN, written, null);
        }
    }
}
