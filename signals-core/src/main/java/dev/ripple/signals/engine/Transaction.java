package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DIRTY;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The undo log of an open transaction. It covers the computeds that ran as well as the Vars that were written: with
 * their old results and timestamps back, the effects downstream find nothing changed.
 */
public final class Transaction {
    private final List<Snapshot> log = new ArrayList<>();
    private final List<EffectNode> newEffects = new ArrayList<>();
    private final List<Runnable> afterRollback = new ArrayList<>();

    private Transaction() {}

    /** Runs {@code body} as a batch that is undone if it throws. */
    public static void run(Graph g, Runnable body) {
        // A computed cannot write, so there would be nothing to undo.
        Flush.batch(g, g.depth > 0 ? body : () -> new Transaction().attempt(g, body));
    }

    private void attempt(Graph g, Runnable body) {
        Transaction outer = g.transaction;
        int outerMode = g.modes & Graph.IN_TRANSACTION;
        g.transaction = this;
        g.modes |= Graph.IN_TRANSACTION;
        try {
            try {
                body.run();
            } finally {
                g.transaction = outer;
                g.modes = (g.modes & ~Graph.IN_TRANSACTION) | outerMode;
            }
        } catch (Throwable failure) {
            rollBack(g);
            throw failure;
        }
        commit(g, outer);
    }

    /** Ends a node's current result before it gets another. What that result owns closes once there is no way back. */
    static void retire(Graph g, ValueNode node) {
        Owner owned = Owner.takeFrom(node);
        if (g.transaction == null) {
            g.agenda.close(g, owned);
        } else {
            g.transaction.log.add(new Snapshot(node, true, owned));
        }
    }

    /** Logs a node whose result changes although its body does not run. */
    void record(ValueNode node) {
        log.add(new Snapshot(node, false, null));
    }

    void created(EffectNode effect) {
        newEffects.add(effect);
    }

    void afterRollback(Runnable action) {
        afterRollback.add(action);
    }

    private void commit(Graph g, @Nullable Transaction outer) {
        if (outer == null) {
            log.forEach(snapshot -> g.agenda.close(g, snapshot.owned));
        } else {
            outer.log.addAll(log);
            outer.newEffects.addAll(newEffects);
            outer.afterRollback.addAll(afterRollback);
        }
    }

    private void rollBack(Graph g) {
        EffectNode.stampReads(g);
        g.index.renew(g);
        Set<Node> restored = new HashSet<>();
        for (int i = log.size() - 1; i >= 0; i--) {
            log.get(i).restore(g);
            restored.add(log.get(i).node);
        }
        for (EffectNode effect : newEffects) {
            if (g.transaction != null) {
                g.transaction.created(effect);
            }
            // Its first run saw values that are gone, which older timestamps cannot tell it.
            for (int index = 0; index < effect.inputCount; index++) {
                if (restored.contains(effect.input(index))) {
                    effect.flags |= DIRTY;
                }
            }
        }
        afterRollback.forEach(Runnable::run);
    }
}
