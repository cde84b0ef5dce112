package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.NOTIFIED;

import org.jspecify.annotations.Nullable;

/** Opens batches, and at the end of the outermost one works until the graph is stable. */
public final class Flush {
    private Flush() {}

    /** Runs {@code body} as a batch. */
    public static void batch(Graph g, Runnable body) {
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
        if (g.isIdle()) {
            if ((g.due | g.modes) != 0 || !g.effects.isEmpty()) {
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
        if (g.due == 0) {
            return;
        }
        g.batchDepth++;
        try {
            g.agenda.finishRead(g, null);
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
            } while (g.due != 0 && g.agenda.runNext(g));
        } finally {
            g.batchDepth = 0;
        }
        if (g.isProbed()) {
            g.probes.tell(g, Probe.Event.SETTLED, null, null);
        }
        if (g.due == 0) {
            return own;
        }
        g.runaways.forgetSuspects();
        Writes.releasePriors(g);
        Throwable failure = g.failures.takeAfter(own);
        g.due &= ~Agenda.CLEAN_UP;
        return failure;
    }

    private static void runEffects(Graph g) {
        EffectQueue queue = g.effects;
        for (EffectNode effect = queue.peek(); effect != null; effect = queue.peek()) {
            try {
                Routing.settleAll(g);
                if (effect.waitsForOthers()) {
                    Owner.refreshOrPostpone(g, effect);
                } else if (effect.has(NOTIFIED)) {
                    effect.refresh(g);
                }
            } catch (StackOverflowError overflow) {
                effect.flags |= NOTIFIED; // It stays first in the queue, for the next flush.
                throw overflow;
            }
            queue.remove();
        }
    }

    /** Runs a user's callback with no reader and no owner, and returns what it threw. */
    static @Nullable Throwable runIsolated(Graph g, Runnable callback) {
        if (g.reader == null && g.scope == null) {
            return runHoldingTasks(g, callback);
        }
        EffectNode.stampReads(g);
        Node outerReader = g.reader;
        int outerCursor = g.cursor;
        Owner outerScope = g.scope;
        g.reader = null;
        g.scope = null;
        try {
            return runHoldingTasks(g, callback);
        } finally {
            g.reader = outerReader;
            g.cursor = outerCursor;
            g.scope = outerScope;
        }
    }

    private static @Nullable Throwable runHoldingTasks(Graph g, Runnable callback) {
        Agenda agenda = g.agenda;
        int holds = agenda.holds;
        agenda.holds = g.batchDepth > 0 ? holds + 1 : holds;
        try {
            callback.run();
            return null;
        } catch (Throwable thrown) {
            return thrown;
        } finally {
            agenda.holds = holds;
        }
    }
}
