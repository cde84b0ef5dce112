package dev.ripple.signals;

import static dev.ripple.signals.Flags.EFFECT;
import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.NOTIFIED;
import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.STALE;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/**
 * The writes that a stack overflow cut short in the engine's own code. They are noted by a store into a
 * field, as any call could overflow again, and taken up by the next flush.
 */
final class Wounds {
    /** A ring, in which retries of one write at the edge of the stack take a single place. */
    final @Nullable Node[] nodes = new Node[64];

    int latest;

    /** Marks all that is downstream of each wound, whatever marks are there. Returns whether there was any. */
    boolean heal(Graph g) {
        if (nodes[latest] == null) {
            return false;
        }
        g.index.reset(g);
        var open = new ArrayDeque<Node>();
        var seen = new HashSet<Node>();
        for (Node wound : nodes) {
            for (Node node = wound; node != null; node = open.poll()) {
                if (node.has(OBSERVED) && node.has(FORMULA | EFFECT)) {
                    node.flags |= STALE | NOTIFIED;
                }
                if (node instanceof EffectNode effect && node.has(OBSERVED)) {
                    g.effects.add(effect);
                }
                for (int slot = 0; slot < node.readerEnd; slot++) {
                    Node reader = node.reader(slot);
                    if (reader != null && seen.add(reader)) {
                        open.add(reader);
                    }
                }
            }
        }
        Arrays.fill(nodes, null);
        return true;
    }
}
