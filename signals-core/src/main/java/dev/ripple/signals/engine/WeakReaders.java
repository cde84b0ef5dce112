package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.WEAK;

import java.lang.ref.ReferenceQueue;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Keeps inputs from holding what only weak effects, such as bindings, need. Such an effect is listed by its inputs
 * through a {@link WeakEntry}, and so is every computed whose readers all are. Whatever holds the effect holds them all.
 *
 * <pre>
 * model → shared computed ⇢ view's computed ⇢ weak effect ← view        (⇢ is weak)
 *                         → other effect
 * </pre>
 *
 * <p>A computed is weak from the start if its first observer is. Later it changes sides at the end of a flush. Until
 * then this holds it, and so all that is upstream of it.
 */
final class WeakReaders {
    /** Gets the links from owners to weak effects that have been collected. */
    final ReferenceQueue<EffectNode> collected = new ReferenceQueue<>();

    private final NodeStack toReview = new NodeStack();
    private final Set<ValueNode> toSweep = new LinkedHashSet<>();

    /** Notes a node that has gained its first strong reader, or lost its last. */
    void reviewLater(Graph g, ValueNode node) {
        toReview.push(node);
        g.due |= Agenda.WEAK_READERS;
    }

    /** Notes a node that may list readers which have been collected. */
    void sweepLater(Graph g, ValueNode input) {
        toSweep.add(input);
        g.due |= Agenda.WEAK_READERS;
    }

    void settle(Graph g) {
        if (!toSweep.isEmpty()) {
            toSweep.forEach(input -> sweep(g, input));
            toSweep.clear();
            Owner.closeOrphans(g);
        }
        while (!toReview.isEmpty()) {
            ValueNode node = toReview.pop();
            relist(g, node, node.has(FORMULA) && node.readerEnd > 0 && node.strongReaders == 0);
            Family.holdWhileRead(node);
        }
    }

    /** Removes the readers that have been collected. */
    private static void sweep(Graph g, ValueNode input) {
        // Packing moves readers down, never up, so going down misses none.
        for (int slot = input.readerEnd - 1; slot >= 0; slot = Math.min(slot, input.readerEnd) - 1) {
            if (input.readerEntry(slot) != null && input.reader(slot) == null) {
                Edges.vacate(g, input, slot);
            }
        }
    }

    /** Makes a node weak or strong. The effects that a source has started serve only its readers, so they go with it. */
    private static void relist(Graph g, Node node, boolean weak) {
        if (weak == node.has(WEAK) || !node.has(OBSERVED)) {
            return;
        }
        node.flags ^= WEAK;
        for (int index = 0; index < node.inputCount; index++) {
            Edges.relist(g, node, index);
        }
        Attachment source = node instanceof ValueNode ? node.attachment() : null;
        if (source != null) {
            source.helpers.forEach(helper -> relist(g, helper, weak));
        }
    }
}
