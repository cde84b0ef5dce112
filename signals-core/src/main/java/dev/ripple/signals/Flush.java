package dev.ripple.signals;

import static dev.ripple.signals.Flags.KEPT;
import static dev.ripple.signals.Flags.NOTIFIED;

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
            if (g.looseEnds || g.choresPending || !g.effects.isEmpty() || Probes.isOn(g)) {
                failure = drain(g, own);
            }
            g.turn++;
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

    private static @Nullable Throwable drain(Graph g, @Nullable Throwable own) {
        g.batchDepth = 1;
        try {
            do {
                runEffects(g);
            } while ((g.looseEnds || g.choresPending) && tieOneEnd(g));
        } finally {
            g.batchDepth = 0;
        }
        if (Probes.isOn(g)) {
            Probes.tell(g, GraphListener::settled);
        }
        if (!g.looseEnds) {
            return own;
        }
        g.runaways.forgetSuspects();
        while (!g.priors.isEmpty()) {
            ((ObjectNode<?>) g.priors.pop()).releasePrior();
        }
        Throwable failure = g.failures.takeAfter(own);
        g.looseEnds = false;
        return failure;
    }

    private static void runEffects(Graph g) {
        for (EffectNode effect = g.effects.peek(); effect != null; effect = g.effects.peek()) {
            if (effect.has(KEPT)) {
                g.keptEffects.add(effect);
                g.looseEnds = true;
            } else {
                try {
                    effect.refreshWithOwners(g);
                } catch (StackOverflowError overflow) {
                    effect.flags |= NOTIFIED; // It stays first in the queue, for the next flush.
                    throw overflow;
                }
            }
            g.effects.remove();
        }
    }

    /** Does the most urgent of the jobs that wait for the effects, and returns false if there is none. */
    @SuppressWarnings("NullAway") // A kept effect has a keeper.
    private static boolean tieOneEnd(Graph g) {
        if (g.choresPending) {
            g.chores.run(g);
        } else if (g.observation.hasQuestions()) {
            g.observation.settle(g);
        } else if (g.weakReaders.hasWork()) {
            g.weakReaders.settle(g);
        } else if (!g.keptEffects.isEmpty()) {
            EffectNode effect = g.keptEffects.peek();
            if (effect.has(NOTIFIED)) {
                effect.keeper().settle(g);
                g.chores.run(g);
                effect.refreshWithOwners(g);
            }
            g.keptEffects.remove();
        } else if (!g.outbox.isEmpty()) {
            Posts.sendOutbox(g);
        } else if (!g.afterTurn.isEmpty()) {
            g.failures.add(g.runIsolated(g.afterTurn.remove()));
        } else {
            return g.wounds.heal(g);
        }
        return true;
    }
}
