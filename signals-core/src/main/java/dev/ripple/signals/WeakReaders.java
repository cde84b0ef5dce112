package dev.ripple.signals;

import static dev.ripple.signals.Flags.EFFECT;
import static dev.ripple.signals.Flags.WEAK;
import static dev.ripple.signals.Flags.WEAKLY_READ;

import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Keeps inputs from holding what only {@linkplain Extensions#weaken weak effects} need. Such an effect is listed by its
 * inputs through a {@link StandIn}, and so is every node whose readers all are. Whatever holds the effect holds them all.
 *
 * <pre>
 * model → shared computed ⇢ view's computed ⇢ weak effect ← view        (⇢ is weak)
 *                         → other effect
 * </pre>
 *
 * <p>Nodes change sides at the end of the flush. Until then this holds them, and so all that is upstream of them.
 */
final class WeakReaders {
    private final NodeStack toReview = new NodeStack();
    private final Set<Node> toSweep = new LinkedHashSet<>();

    /** Follows a change of a node's readers, by which {@code difference} more of them are weak. */
    void count(Graph g, Node input, int difference) {
        int weak = input.extras().weakReaders += difference;
        input.flags = weak > 0 ? input.flags | WEAKLY_READ : input.flags & ~WEAKLY_READ;
        if (isOnlyWeaklyRead(input) != input.has(WEAK)) {
            toReview.push(input);
            g.looseEnds = true;
        }
    }

    private static boolean isOnlyWeaklyRead(Node node) {
        return node.has(WEAKLY_READ) && node.extras().weakReaders == Edges.readerCount(node);
    }

    /** Notes a node that may list readers which have been collected. */
    void sweepLater(Graph g, Node input) {
        toSweep.add(input);
        g.looseEnds = true;
    }

    boolean hasWork() {
        return !toReview.isEmpty() || !toSweep.isEmpty();
    }

    void settle(Graph g) {
        for (Node input : toSweep) {
            Edges.dropCollected(g, input);
        }
        toSweep.clear();
        while (!toReview.isEmpty()) {
            Node node = toReview.pop();
            relist(g, node, isOnlyWeaklyRead(node));
        }
    }

    /** The effects that a source has started serve only its readers, so they go with it. */
    void relist(Graph g, Node node, boolean weak) {
        if (weak == node.has(WEAK)) {
            return;
        }
        node.flags ^= WEAK;
        for (int index = 0; index < node.inputCount; index++) {
            Edges.relist(g, node, index);
        }
        Attachment source = node.has(EFFECT) ? null : node.attachment();
        if (source != null) {
            source.helpers().forEach(helper -> relist(g, helper, weak));
        }
    }
}
