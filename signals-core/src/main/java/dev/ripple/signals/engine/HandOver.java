package dev.ripple.signals.engine;

import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Moves a graph that one thread has built into another thread's, in constant time. Each node follows when it is next used. */
public final class HandOver {
    private HandOver() {}

    /**
     * Builds a model in a graph of its own, which then belongs to no thread until one uses it.
     *
     * @param interimScheduler makes the scheduler that holds the graph's tasks until then
     */
    public static <T extends @Nullable Object> T build(Function<Graph, Executor> interimScheduler, Supplier<T> model) {
        Graph outer = Confinement.current();
        var inner = new Graph(Thread.currentThread(), true);
        inner.confinement.schedulers.startWith(interimScheduler.apply(inner));
        outer.thread = null;
        Confinement.CURRENT.set(inner);
        try {
            return model.get();
        } finally {
            Confinement.CURRENT.set(outer);
            outer.thread = Thread.currentThread();
            synchronized (inner.confinement) {
                inner.thread = null;
                inner.confinement.released = true;
            }
        }
    }

    /** Returns the graph that this one is now part of. */
    public static Graph home(Graph graph) {
        Graph at = graph;
        for (Graph next = at.confinement.adopter; next != null; next = at.confinement.adopter) {
            at = next;
        }
        return at;
    }

    /** Tells whether a thread has done nothing with its graph yet, as one that only sets up a model. */
    public static boolean isUnused(Graph g) {
        return !g.claims.any && g.scope == null && g.isIdle() && !g.isProbed();
    }

    /** Merges a graph into {@code target}, and returns false if it is not free to be taken. */
    static boolean tryAdopt(Graph target, Graph built) {
        synchronized (built.confinement) {
            if (!built.confinement.released) {
                return false;
            }
            built.confinement.released = false;
            target.clock = Math.max(target.clock, built.clock);
            target.mutatedAt = Math.max(target.mutatedAt, built.mutatedAt);
            target.index.renew(target);
            target.confinement.stamp = Math.max(target.confinement.stamp, built.confinement.stamp);
            target.loops.possible |= built.loops.possible;
            target.origin.listeners.addAll(built.origin.listeners);
            target.claims.any = true;
            built.mailbox.forwardTo(target.mailbox);
            built.confinement.adopter = target;
            return true;
        }
    }
}
