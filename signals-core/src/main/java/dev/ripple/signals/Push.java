package dev.ripple.signals;

import static dev.ripple.signals.Flags.DIRTY;
import static dev.ripple.signals.Flags.EAGER;
import static dev.ripple.signals.Flags.EFFECT;
import static dev.ripple.signals.Flags.INPUT_CHANGED;
import static dev.ripple.signals.Flags.KEPT;
import static dev.ripple.signals.Flags.NOTIFIED;
import static dev.ripple.signals.Flags.NOT_EAGER;
import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.STALE;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries a change downstream. In general it only marks nodes stale and queues the effects, which then pull.
 *
 * <p>One case needs no marks. If a lone change reaches a node with a single reader, nothing else can make that reader
 * unneeded, so it runs at once, and an equal result ends the change before the rest of the graph is touched.
 */
final class Push {
    private static final int MAX_RECURSION = 64;

    private Push() {}

    /** Spreads a Var's new value. The caller flushes. */
    static void changed(Graph g, Node node) {
        Node sole = g.batchDepth == 0 && g.effects.isEmpty() ? soleReader(node) : null;
        if (sole != null) {
            spread(g, sole);
        } else {
            markReaders(g, node);
        }
    }

    /** Makes a node run again although its inputs are unchanged: it has a new formula, or its source said so. */
    static void invalidate(Graph g, Node node) {
        if (g.batchDepth == 0 && node.has(OBSERVED) && !node.has(NOT_EAGER) && g.effects.isEmpty()) {
            spread(g, node);
        } else {
            markDirty(g, node);
        }
    }

    static void markDirty(Graph g, Node node) {
        node.flags |= DIRTY;
        if (node.has(OBSERVED)) {
            mark(g, node);
        }
    }

    /** Runs {@code first}, the only node that a change has reached, and its successors while there is just one. */
    private static void spread(Graph g, Node first) {
        g.batchDepth = 1;
        try {
            Node next = first;
            if (!first.has(NOT_EAGER)) {
                first.flags |= INPUT_CHANGED | EAGER;
                Node last = Pull.update(g, first);
                boolean changed = last.changedAt == g.clock;
                next = changed ? soleReader(last) : null;
                if (changed && next == null) {
                    markReaders(g, last);
                }
            }
            if (next != null && (next.flags & (EFFECT | KEPT)) == EFFECT) {
                next.flags |= DIRTY;
                ((EffectNode) next).refresh(g);
            } else if (next != null) {
                mark(g, next);
            }
        } finally {
            g.batchDepth = 0;
        }
    }

    static @Nullable Node soleReader(Node node) {
        return node.readerEnd == 1 ? StandIn.resolve(node.firstReader) : null;
    }

    /** Marks what an eager reader has skipped. It is about to read something new, which could be downstream of it. */
    static void catchUp(Graph g, Node reader) {
        if (reader.has(EAGER)) {
            reader.flags &= ~EAGER;
            markReaders(g, reader);
        }
    }

    /** Marks an observed node and all that is downstream of it. */
    static void mark(Graph g, Node node) {
        if (notify(g, node)) {
            markReaders(g, node);
        }
    }

    static void markReaders(Graph g, Node node) {
        markReaders(g, node, 0);
        while (!g.tooDeepToMark.isEmpty()) {
            markReaders(g, g.tooDeepToMark.pop(), 0);
        }
    }

    /** Recurses for all readers but the last and loops for that one, so a chain takes no stack. */
    private static void markReaders(Graph g, Node from, int depth) {
        for (Node node = from; node != null && node.readerEnd > 0; ) {
            Node entry = node.firstReader;
            for (int slot = 1; slot < node.readerEnd; slot++) {
                Node reader = entry == null ? null : reach(g, node, entry);
                if (reader != null && depth < MAX_RECURSION) {
                    markReaders(g, reader, depth + 1);
                } else if (reader != null) {
                    g.tooDeepToMark.push(reader);
                }
                entry = node.readers[slot];
            }
            node = reach(g, node, Objects.requireNonNull(entry));
        }
    }

    /** Marks the reader that an input lists, and returns it if its own readers are still to be marked. */
    private static @Nullable Node reach(Graph g, Node input, Node entry) {
        Node reader = entry;
        if (entry.has(NOTIFIED)) {
            if (!(entry instanceof StandIn)) {
                return null;
            }
            reader = StandIn.resolve(entry);
            if (reader == null) {
                g.weakReaders.sweepLater(g, input);
                return null;
            }
        }
        return notify(g, reader) ? reader : null;
    }

    /** Marks one node, and returns whether its readers are still to be marked. */
    private static boolean notify(Graph g, Node node) {
        if (node.has(NOTIFIED)) {
            return false;
        }
        node.flags |= STALE | NOTIFIED;
        if (Probes.isOn(g)) {
            Probes.marked(g, node);
        }
        if (node.has(EFFECT)) {
            g.effects.add((EffectNode) node);
            return false;
        }
        return true;
    }

    /** Makes the computeds downstream of a node stale, and wakes no effect. */
    static void markQuietly(Node from) {
        var open = new ArrayDeque<Node>();
        for (Node node = from; node != null; node = open.poll()) {
            for (int slot = 0; slot < node.readerEnd; slot++) {
                Node reader = node.reader(slot);
                if (reader != null && !reader.has(STALE | EFFECT)) {
                    reader.flags |= STALE;
                    open.add(reader);
                }
            }
        }
    }

    /** Lets marks pass again through the stale inputs of nodes that gave up before they had settled them. */
    static void reopen(Collection<? extends Node> from) {
        var open = new ArrayDeque<Node>(from);
        var seen = new HashSet<Node>();
        for (Node node = open.poll(); node != null; node = open.poll()) {
            for (int index = 0; index < node.inputCount; index++) {
                Node input = node.input(index);
                if (input.has(STALE | DIRTY) && seen.add(input)) {
                    input.flags &= ~NOTIFIED;
                    open.add(input);
                }
            }
        }
    }
}
