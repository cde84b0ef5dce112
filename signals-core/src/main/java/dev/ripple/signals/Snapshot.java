package dev.ripple.signals;

import static dev.ripple.signals.Flags.CYCLIC;
import static dev.ripple.signals.Flags.DIRTY;
import static dev.ripple.signals.Flags.EMPTY;
import static dev.ripple.signals.Flags.FAILED;
import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.LOOSE;
import static dev.ripple.signals.Flags.NOTIFIED;
import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.OWNS;
import static dev.ripple.signals.Flags.STALE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One node as it was before a transaction changed it. */
final class Snapshot {
    private static final int SAVED_FLAGS = FORMULA | DIRTY | EMPTY | FAILED | CYCLIC;

    final ValueNode<?> node;
    /** What the saved result owns. It is kept open, in case the result comes back. */
    final @Nullable Lifetime owned;

    private final boolean replacesOwned;
    private final Runnable restoreValue;
    private final int flags;
    private final long changedAt;
    private final long checkedAt;
    private final boolean unread;
    private final @Nullable Object prior;
    private final long priorBits;
    private final @Nullable Throwable failure;
    private final @Nullable Cycle cycle;
    private final Node[] inputs;

    Snapshot(ValueNode<?> node, boolean replacesOwned, @Nullable Lifetime owned) {
        this.node = node;
        this.owned = owned;
        this.replacesOwned = replacesOwned;
        restoreValue = node.snapshot();
        flags = node.flags & SAVED_FLAGS;
        changedAt = node.changedAt;
        checkedAt = node.checkedAt;
        unread = node.readIndex == Node.UNREAD;
        prior = unread ? node.extras().prior : null;
        priorBits = unread ? node.extras().priorBits : 0;
        failure = node.has(FAILED) ? node.extras().failure : null;
        cycle = node.cycle();
        inputs = new Node[node.inputCount];
        Arrays.setAll(inputs, node::input);
    }

    void restore(Graph g) {
        if (Probes.isOn(g)) {
            Probes.tell(g, listener -> listener.writing(node));
        }
        restoreValue.run();
        node.clearFailure();
        node.flags = (node.flags & ~(SAVED_FLAGS | LOOSE | STALE | NOTIFIED)) | flags;
        if (failure != null) {
            node.extras().failure = failure;
            node.extras().cycle = cycle;
        }
        // A reader may have been checked since against the value before the unread one, so that one counts as new.
        node.changedAt = unread ? g.clock : changedAt;
        node.checkedAt = checkedAt;
        node.readIndex = unread ? Node.UNREAD : 0;
        if (unread) {
            node.extras().prior = prior;
            node.extras().priorBits = priorBits;
        }
        if (replacesOwned) {
            g.chores.close(Lifetime.takeFrom(node));
            if (owned != null) {
                node.extras().owned = owned;
                node.flags |= OWNS;
            }
        }
        restoreInputs(g);
        if (Probes.isOn(g)) {
            Probes.written(g, node);
        }
        if (!node.has(FORMULA)) {
            Push.markReaders(g, node);
        } else if (node.has(OBSERVED)) {
            Push.mark(g, node);
        } else {
            node.flags |= LOOSE | STALE;
        }
    }

    private void restoreInputs(Graph g) {
        for (int index = 0; index < inputs.length; index++) {
            if (index >= node.inputCount || node.input(index) != inputs[index]) {
                Edges.put(g, node, index, inputs[index]);
            }
        }
        Edges.truncate(g, node, inputs.length);
    }
}
