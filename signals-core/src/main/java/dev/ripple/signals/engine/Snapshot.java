package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.EMPTY;
import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.NOTIFIED;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.OWNS;
import static dev.ripple.signals.engine.Flags.ROUTED;
import static dev.ripple.signals.engine.Flags.STALE;
import static dev.ripple.signals.engine.Flags.UNOBSERVED;
import static dev.ripple.signals.engine.Flags.UNREAD;
import static dev.ripple.signals.engine.Flags.WEAK;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One node as it was before a transaction changed it. */
final class Snapshot {
    private static final int SAVED_FLAGS = FORMULA | DIRTY | EMPTY | UNREAD;

    final ValueNode node;

    /** What the saved result owns. It is kept open, in case the result comes back. */
    final @Nullable Owner owned;

    private final boolean replacesOwned;
    private final Runnable restoreValue;
    private final @Nullable Object body;
    private final int flags;
    private final long changedAt;
    private final long checkedAt;
    private final ValueNode[] inputs;
    private final @Nullable Runnable restoreExtras;

    Snapshot(ValueNode node, boolean replacesOwned, @Nullable Owner owned) {
        this.node = node;
        this.owned = owned;
        this.replacesOwned = replacesOwned;
        restoreValue = node.saveValue();
        body = node.body();
        flags = node.flags & SAVED_FLAGS;
        changedAt = node.changedAt;
        checkedAt = node.checkedAt;
        inputs = new ValueNode[node.inputCount];
        Arrays.setAll(inputs, node::input);
        restoreExtras = node.extras == null ? null : save(node, node.extras);
    }

    private static Runnable save(ValueNode node, Extras extras) {
        Throwable failure = node.failure();
        Cycle cycle = extras.cycle;
        Object prior = extras.prior;
        long priorBits = extras.priorBits;
        long priorChangedAt = extras.priorChangedAt;
        Sample<?> opened = extras.opened;
        return () -> {
            if (failure != null) {
                node.fail(failure, cycle);
            }
            extras.prior = prior;
            extras.priorBits = priorBits;
            extras.priorChangedAt = priorChangedAt;
            extras.opened = opened;
        };
    }

    void restore(Graph g) {
        if (g.isProbed()) {
            g.probes.tell(g, Probe.Event.WRITING, node, null);
        }
        restoreValue.run();
        node.setBody(body);
        node.clearFailure();
        node.flags = (node.flags & ~(SAVED_FLAGS | UNOBSERVED | STALE | NOTIFIED)) | flags;
        if (restoreExtras != null) {
            restoreExtras.run();
        }
        // A reader may have been checked since against the value before the unread one, so that one counts as new.
        node.changedAt = node.has(UNREAD) ? g.clock : changedAt;
        node.checkedAt = checkedAt;
        if (replacesOwned) {
            g.agenda.close(g, Owner.takeFrom(node));
            if (owned != null) {
                node.extras().owned = owned;
                node.flags |= OWNS;
            }
        }
        restoreInputs(g);
        if (g.isProbed()) {
            g.probes.tell(g, Probe.Event.WRITTEN, node, null);
        }
        if (!node.has(FORMULA)) {
            node.flags &= ~(ROUTED | WEAK);
            Mark.readers(g, node);
        } else if (node.has(OBSERVED)) {
            g.weakReaders.reviewLater(g, node);
            Mark.stale(g, node);
        } else {
            node.flags |= UNOBSERVED | STALE;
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
