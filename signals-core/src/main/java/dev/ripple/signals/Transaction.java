package dev.ripple.signals;

import static dev.ripple.signals.Flags.DIRTY;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The undo log of an open transaction. It covers the computeds that ran as well as the Vars that were written: with
 * their old results and timestamps back, the effects downstream find nothing changed.
 */
final class Transaction {
    private final List<Snapshot> log = new ArrayList<>();
    private final List<EffectNode> newEffects = new ArrayList<>();
    private final List<Runnable> afterRollback = new ArrayList<>();

    /** Runs the body inside an open batch. */
    static void run(Graph g, Runnable body) {
        Transaction outer = g.transaction;
        var transaction = new Transaction();
        g.transaction = transaction;
        try {
            body.run();
        } catch (Throwable failure) {
            g.transaction = outer;
            transaction.rollBack(g);
            throw failure;
        }
        g.transaction = outer;
        transaction.commit(g, outer);
    }

    /** Ends a node's current result before it gets another. What that result owns closes once there is no way back. */
    static void retire(Graph g, ValueNode<?> node) {
        Lifetime owned = Lifetime.takeFrom(node);
        if (g.transaction == null) {
            g.chores.close(owned);
        } else {
            g.transaction.log.add(new Snapshot(node, true, owned));
        }
    }

    /** Logs a node whose result changes although its body does not run. */
    void record(ValueNode<?> node) {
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
            log.forEach(snapshot -> g.chores.close(snapshot.owned));
        } else {
            outer.log.addAll(log);
            outer.newEffects.addAll(newEffects);
            outer.afterRollback.addAll(afterRollback);
        }
    }

    private void rollBack(Graph g) {
        g.stampReads();
        g.index.reset(g);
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
