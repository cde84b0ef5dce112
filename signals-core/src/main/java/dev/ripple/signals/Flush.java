package dev.ripple.signals;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Opens batches, and at the end of the outermost one works until the graph is stable. */
final class Flush {
    private Flush() {}

    static void batch(Graph g, Runnable body) {
        Throwable own = null;
        g.batchDepth++;
        try {
            body.run();
        } catch (Throwable thrown) {
            own = thrown;
        } finally {
            g.batchDepth--;
        }
        finish(g, own);
    }

    /** Flushes unless a batch or a read is still open. Then throws {@code own}, or what the flush has left. */
    static void finish(Graph g, @Nullable Throwable own) {
        Throwable failure = own;
        if (g.batchDepth == 0 && g.depth == 0) {
            g.batchDepth = 1;
            try {
                drain(g);
            } finally {
                g.batchDepth = 0;
            }
            failure = g.failures.takeAfter(own);
        }
        if (failure != null) {
            throw Failures.rethrow(failure);
        }
    }

    /** Does what a read from outside any computed has left to do. */
    static void afterRead(Graph g) {
        g.batchDepth++;
        try {
            g.chores.run(g);
        } finally {
            g.batchDepth--;
        }
        finish(g, null);
    }

    private static void refreshKept(Graph g, EffectNode effect) {
        if (effect.has(Flags.NOTIFIED)) {
            Objects.requireNonNull(effect.keeper()).settle(g);
            g.chores.run(g);
            effect.refreshWithOwners(g);
        }
    }

    private static void drain(Graph g) {
        while (true) {
            EffectNode effect = g.effects.poll();
            if (effect != null) {
                if (effect.keeper() == null) {
                    effect.refreshWithOwners(g);
                } else {
                    g.keptEffects.add(effect);
                }
            } else if (g.chores.pending) {
                g.chores.run(g);
            } else if (g.observation.hasQuestions()) {
                g.observation.settle(g);
            } else if (!g.keptEffects.isEmpty()) {
                refreshKept(g, Objects.requireNonNull(g.keptEffects.poll()));
            } else if (!g.outbox.isEmpty()) {
                Posts.sendOutbox(g);
            } else if (!g.afterTurn.isEmpty()) {
                g.failures.add(g.runIsolated(g.afterTurn.remove()));
            } else {
                break;
            }
        }
        g.runaways.endFlush();
        if (Probes.isOn(g)) {
            Probes.tell(g, GraphListener::settled);
        }
        if (!g.priors.isEmpty()) {
            for (int i = 0; i < g.priors.size(); i++) {
                g.priors.get(i).releasePrior();
            }
            g.priors.clear();
        }
    }
}
