package dev.ripple.signals;

import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.UNCLAIMING;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** Decides which thread's graph a node belongs to, and keeps other threads out. */
final class Threads {
    private static final ThreadLocal<Graph> CURRENT = ThreadLocal.withInitial(() -> new Graph(Thread.currentThread()));
    private static final VarHandle GRAPH;

    static {
        try {
            GRAPH = MethodHandles.lookup().findVarHandle(Node.class, "graph", Graph.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Node.graph is missing", e);
        }
    }

    private Threads() {}

    static Graph current() {
        return CURRENT.get();
    }

    /** Returns {@link #current}, by a shorter way if the node is in it. */
    static Graph currentFor(Node node) {
        Graph g = node.graph;
        return g.thread == Thread.currentThread() ? g : current();
    }

    /** Returns the current graph, which the node must be in unless it has joined none. */
    static Graph require(Node node, String action) {
        Graph g = node.graph;
        if (g.thread == Thread.currentThread()) {
            return g;
        }
        return g == Graph.NONE ? current() : require(g, action, node);
    }

    /** Returns the current graph, which must be {@code home}. */
    static Graph require(Graph home, String action, Object subject) {
        Thread owner = home.thread;
        if (owner != Thread.currentThread()) {
            throw new ForeignThreadException(
                    action, subject.toString(), String.valueOf(owner == null ? null : owner.getName()));
        }
        return home;
    }

    /** Lets a node join if this read claims it. Returns null if it does not, and the value is ready. */
    static @Nullable Graph joinToRead(Node node) {
        if (node.graph == Graph.NONE) {
            Graph g = current();
            if (g.reader == null && !node.has(FORMULA)) {
                return null;
            }
            if (g.reader == null && node.has(UNCLAIMING)) {
                node.compute();
                return null;
            }
            if (GRAPH.compareAndSet(node, Graph.NONE, g)) {
                return g;
            }
        }
        return require(node, "read");
    }
}
