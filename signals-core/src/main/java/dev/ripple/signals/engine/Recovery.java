package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.NOTIFIED;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.SPOILED;
import static dev.ripple.signals.engine.Flags.STALE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Leaves the graph sound after a failure that says nothing about a node's inputs: a JVM error, which may strike even
 * inside the engine, or a read on the wrong thread.
 */
final class Recovery {
    static final int RING = 64;

    /**
     * The nodes whose write or marking a stack overflow cut short, stored here without a call. It is a ring, in
     * which retries of one write at the edge of the stack take a single place.
     */
    final @Nullable ValueNode[] unfinished = new ValueNode[RING];

    int latest;

    private final ArrayList<ValueNode> forgotten = new ArrayList<>();

    /** The nodes that have got past a JVM error. No write may be coming to wake the effects that met it. */
    private final NodeStack recovered = new NodeStack();

    /** Follows a run that failed, was cut short, or comes after a failure. */
    void afterRun(Graph g, ValueNode node, @Nullable Throwable failure) {
        if (node.has(SPOILED)) {
            resubscribe(g, node);
        }
        if (node.has(SPOILED) || failure instanceof Error || Failures.blamesThread(node, failure)) {
            forget(g, node);
            if (g.slice != null) {
                g.slice.finishInThisSlice(); // The next one would have to find the forgotten results again.
            }
        }
        if (node.failure() instanceof Error && !(failure instanceof Error)) {
            recovered.push(node);
            g.due |= Agenda.EXPIRY;
        }
    }

    /** Notes a result that serves this read only. Keeping it that long keeps the read linear and free of glitches. */
    void forget(Graph g, ValueNode node) {
        forgotten.add(node);
        g.index.renewAfterRead(g);
    }

    /** Follows a read: makes the forgotten nodes dirty, and moves the clock so that nothing unobserved counts as checked. */
    void expire(Graph g) {
        while (!recovered.isEmpty()) {
            Mark.readers(g, recovered.pop());
        }
        if (!forgotten.isEmpty()) {
            for (ValueNode node : forgotten) {
                makeDirty(g, node);
            }
            reopen(forgotten);
            Claims.disownRefused(g, forgotten);
            forgotten.clear();
        }
        g.index.renewIfAsked(g);
        g.clock++;
    }

    /** Makes the computeds downstream stale too, and wakes no effect. */
    private static void makeDirty(Graph g, ValueNode node) {
        if (node.has(FORMULA)) {
            node.flags |= DIRTY;
            Walk.downstream(node).addFlags(STALE);
        }
        if (node.has(OBSERVED) && node.failure() instanceof Error) {
            g.loops.suspect(g, node);
        }
    }

    /** Follows an effect's turn that a JVM error cut short. */
    static void repairEffect(Graph g, EffectNode effect) {
        resubscribe(g, effect);
        effect.flags &= ~SPOILED;
        reopen(List.of(effect));
        g.due |= Agenda.EXPIRY;
    }

    /** Lets marks pass again through the stale inputs of nodes that gave up before they had settled them. */
    static void reopen(Collection<? extends Node> from) {
        var seen = new HashSet<Node>();
        for (Node node : from) {
            for (Walk walk = Walk.upstream(node); walk.advance(); ) {
                boolean open = walk.node().has(STALE | DIRTY) && seen.add(walk.node());
                walk.enterIf(open);
                walk.node().flags &= open ? ~NOTIFIED : ~0;
            }
        }
    }

    /** Makes the subscriptions upstream of a reader that a stack overflow cut short. */
    private static void resubscribe(Graph g, Node reader) {
        g.observation.forgetUnfinished();
        if (reader.has(OBSERVED)) {
            var seen = new HashSet<Node>();
            subscribeToInputs(g, reader);
            for (Walk walk = Walk.upstream(reader); walk.advance(); ) {
                walk.enterIf(seen.add(walk.node()) && subscribeToInputs(g, walk.node()));
            }
        }
    }

    /** Returns whether the node has any inputs. */
    private static boolean subscribeToInputs(Graph g, Node node) {
        for (int index = 0; index < node.inputCount; index++) {
            if (!Edges.isSubscribed(node, index)) {
                Edges.subscribe(g, node, index, node.input(index));
            }
            g.observation.begin(g, node, node.input(index));
        }
        return node.inputCount > 0;
    }

    /** Marks all that is downstream of each unfinished write, whatever marks are there. */
    void finishWrites(Graph g) {
        g.index.renew(g);
        var seen = new HashSet<Node>();
        for (ValueNode written : unfinished) {
            if (written != null) {
                markAnyway(g, written);
                for (Walk walk = Walk.downstream(written); walk.advance(); ) {
                    walk.enterIf(seen.add(walk.node()) && markAnyway(g, walk.node()));
                }
            }
        }
        Arrays.fill(unfinished, null);
    }

    /** Returns whether the node is observed. */
    private static boolean markAnyway(Graph g, Node node) {
        if (node.has(OBSERVED) && (node.has(FORMULA) || node instanceof EffectNode)) {
            node.flags |= STALE | NOTIFIED;
            if (node instanceof EffectNode effect) {
                g.effects.add(effect);
            }
        }
        return node.has(OBSERVED);
    }
}
