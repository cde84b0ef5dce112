package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.EAGER;
import static dev.ripple.signals.engine.Flags.INPUT_CHANGED;
import static dev.ripple.signals.engine.Flags.NOTIFIED;
import static dev.ripple.signals.engine.Flags.NOT_EAGER;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.ROUTER;
import static dev.ripple.signals.engine.Flags.STALE;

import org.jspecify.annotations.Nullable;

/**
 * Carries a change downstream. In general it only marks nodes stale and queues the effects, which then pull.
 *
 * <p>One case needs no marks. If a lone change reaches a node with a single reader, nothing else can make that reader
 * unneeded, so it runs at once, and an equal result ends the change before the rest of the graph is touched.
 */
final class Mark {
    private static final int MAX_RECURSION = 64;

    private Mark() {}

    /** Spreads a Var's new value. The caller flushes. */
    static void changed(Graph g, ValueNode node) {
        Node sole = g.batchDepth == 0 && g.effects.isEmpty() ? soleReader(node) : null;
        if (sole != null) {
            runAhead(g, sole);
        } else {
            readers(g, node);
        }
    }

    /** Makes a node run again although its inputs are unchanged: it has a new formula, or its source said so. */
    static void invalidated(Graph g, ValueNode node) {
        if (g.batchDepth == 0 && node.has(OBSERVED) && !node.has(NOT_EAGER) && g.effects.isEmpty()) {
            runAhead(g, node);
        } else {
            dirty(g, node);
        }
    }

    static void dirty(Graph g, ValueNode node) {
        node.flags |= DIRTY;
        if (node.has(OBSERVED)) {
            stale(g, node);
        }
    }

    /** Runs {@code first}, the only node that a change has reached, and its successors while there is just one. */
    private static void runAhead(Graph g, Node first) {
        g.batchDepth = 1;
        try {
            Node next = first;
            if (first instanceof ValueNode computed && !first.has(NOT_EAGER)) {
                computed.flags |= INPUT_CHANGED | EAGER;
                ValueNode last = Pull.update(g, computed, 0);
                boolean changed = last.changedAt == g.clock;
                next = changed ? soleReader(last) : null;
                if (changed && next == null) {
                    readers(g, last);
                }
            }
            if (next instanceof EffectNode effect && !effect.waitsForOthers()) {
                effect.flags |= DIRTY;
                effect.refresh(g);
            } else if (next != null) {
                stale(g, next);
            }
        } finally {
            g.batchDepth = 0;
        }
    }

    static @Nullable Node soleReader(ValueNode node) {
        return node.readerEnd == 1 ? WeakEntry.resolve(node.firstReader) : null;
    }

    /** Marks what an eager reader has skipped. It is about to read something new, which could be downstream of it. */
    static void catchUp(Graph g, Node reader) {
        if (reader.has(EAGER)) {
            reader.flags &= ~EAGER;
            readers(g, (ValueNode) reader);
        }
    }

    /** Marks an observed node and all that is downstream of it. */
    static void stale(Graph g, Node node) {
        ValueNode open = notify(g, node);
        if (open != null) {
            readers(g, open);
        }
    }

    /** Marks all that is downstream of a node. */
    static void readers(Graph g, ValueNode node) {
        try {
            readers(g, node, 0);
            while (!g.tooDeepToMark.isEmpty()) {
                readers(g, g.tooDeepToMark.pop(), 0);
            }
        } catch (StackOverflowError overflow) {
            // Any call could overflow again, so this block makes none. The next flush marks the rest.
            Recovery recovery = g.recovery;
            recovery.latest =
                    (recovery.latest + (recovery.unfinished[recovery.latest] == node ? 0 : 1)) % Recovery.RING;
            recovery.unfinished[recovery.latest] = node;
            g.due |= Agenda.UNFINISHED_WRITES;
            throw overflow;
        }
    }

    /** Recurses for all readers but the last and loops for that one, so a chain takes no stack. */
    private static void readers(Graph g, ValueNode from, int depth) {
        for (ValueNode node = from; node != null; ) {
            Object entry = node.firstReader;
            for (int slot = 1, end = node.readerEnd; slot < end; slot++) {
                ValueNode reader = reach(g, node, entry);
                if (reader != null && depth < MAX_RECURSION) {
                    readers(g, reader, depth + 1);
                } else if (reader != null) {
                    g.tooDeepToMark.push(reader);
                }
                entry = node.readers[slot];
            }
            node = reach(g, node, entry);
        }
    }

    /** Marks the reader that an input lists, and returns it if its own readers are still to be marked. */
    private static @Nullable ValueNode reach(Graph g, ValueNode input, @Nullable Object entry) {
        Node reader = WeakEntry.resolve(entry);
        if (reader != null) {
            return notify(g, reader);
        }
        if (entry != null) {
            g.weakReaders.sweepLater(g, input);
        }
        return null;
    }

    /** Marks one node, and returns it if its readers are still to be marked. */
    private static @Nullable ValueNode notify(Graph g, Node node) {
        int flags = node.flags;
        if ((flags & NOTIFIED) != 0) {
            return null;
        }
        node.flags = flags | STALE | NOTIFIED;
        if (g.isProbed()) {
            g.probes.tell(g, Probe.Event.MARKED, node, null);
        }
        if (node instanceof ValueNode computed) {
            return (flags & ROUTER) != 0 && Routing.holdsBack(g, computed) ? null : computed;
        }
        g.effects.add((EffectNode) node);
        return null;
    }
}
