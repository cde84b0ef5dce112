package dev.ripple.signals.engine;

import org.jspecify.annotations.Nullable;

/**
 * A vertex of the graph, as a reader of others: a {@link ValueNode} or an {@link EffectNode}. Nodes hold the data;
 * {@link Edges}, {@link Mark} and {@link Pull} hold the algorithm.
 *
 * <p>The first input is a field, because most nodes have no more. Index 0 of the arrays is therefore unused. Each edge
 * knows its index at the other end, so that it can be removed in constant time.
 */
public abstract class Node implements Subject {
    static final @Nullable ValueNode[] NO_INPUTS = {};
    static final int[] NO_INDICES = {};

    int flags;
    Graph graph = Graph.NONE;

    /** The graph's clock when the inputs were last checked. */
    long checkedAt;

    @Nullable ValueNode firstInput;

    @Nullable ValueNode[] inputs = NO_INPUTS;

    int inputCount;

    /** This node's slot among the readers of each input, while it is observed. */
    int firstInputSlot;

    int[] inputSlots = NO_INDICES;

    /** What the inputs list in this node's place while it is weak. */
    @Nullable WeakEntry weakEntry;

    @Nullable Extras extras;

    /** A string, or something that supplies one when asked. */
    @Nullable Object name;

    Node() {
        if (Probes.placeSeekers != 0) {
            Probes.noteCreation(this);
        }
    }

    final boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    @SuppressWarnings("NullAway") // No input below inputCount is null.
    final ValueNode input(int index) {
        return index == 0 ? firstInput : inputs[index];
    }

    final Extras extras() {
        Extras present = extras;
        if (present == null) {
            extras = present = new Extras();
        }
        return present;
    }

    /** Returns a source's own attachment, or for an effect that of the source that it helps. */
    final @Nullable Attachment attachment() {
        return extras == null ? null : extras.attachment;
    }

    /** Returns the cycle that the node last failed in. */
    final @Nullable Cycle cycle() {
        return extras == null ? null : extras.cycle;
    }

    /** Returns the clock when the node last read or checked its input at {@code index}. */
    long readAt(int index) {
        return checkedAt;
    }

    /** Returns the name given by the user, or else a made-up one. */
    @Override
    public final String name() {
        return Names.of(this);
    }

    /** Returns the user's code that the node runs, if any. */
    public abstract @Nullable Object body();
}
