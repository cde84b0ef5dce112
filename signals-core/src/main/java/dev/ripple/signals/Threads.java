package dev.ripple.signals;

import static dev.ripple.signals.Flags.EMPTY;
import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.UNCLAIMING;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides which thread's graph a node belongs to, and keeps other threads out. */
final class Threads {
    private static final ThreadLocal<Graph> CURRENT = ThreadLocal.withInitial(Graph::ofThisThread);

    /** Rarely enough that two busy threads do not fight over a cache line. */
    private static final int LOOK_UPS_PER_TAKE_OVER = 1024;

    /** Spares one thread the thread-local look-up. Races are harmless: only its own thread writes itself into a graph. */
    @SuppressWarnings("NonFinalStaticField")
    private static Graph busiest = Graph.NONE;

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
        Graph g = busiest;
        return g.thread == Thread.currentThread() ? g : lookUp();
    }

    private static Graph lookUp() {
        Graph g = CURRENT.get();
        if (++g.lookUps % LOOK_UPS_PER_TAKE_OVER == 0) {
            busiest = g;
        }
        if (g.telling) {
            throw new IllegalStateException(
                    "A GraphListener may only look at nodes. Use signals after it has returned.");
        }
        return g;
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
        if (g == Graph.NONE) {
            return current();
        }
        g = require(g, action, node);
        node.graph = g;
        return g;
    }

    /** Returns the current graph, which must be {@code graph}, or have adopted it, or be free to adopt it now. */
    static Graph require(Graph graph, String action, Object subject) {
        if (graph.thread == Thread.currentThread()) {
            return graph;
        }
        Graph g = current();
        if (graph.home() != g && !graph.home().tryMoveTo(g)) {
            throw new ForeignThreadException(action, subject.toString(), Objects.requireNonNull(graph.home().origin));
        }
        return g;
    }

    /** Lets a node join if this read claims it. Returns null if it does not, and the value is ready. */
    static @Nullable Graph joinToRead(Node node) {
        if (node.graph == Graph.NONE) {
            Graph g = current();
            if (g.reader == null && !node.has(FORMULA)) {
                VarHandle.acquireFence(); // A loop that waits for a post must see it.
                return null;
            }
            if (node.has(UNCLAIMING) && runUnclaimed(node)) {
                return null;
            }
            if (join(node, g)) {
                g.claims.add(node);
                return g;
            }
        }
        return require(node, "read");
    }

    /** Runs a body as plain code, which claims nothing. Returns false if a computed or effect is reading. */
    static boolean runUnclaimed(Node node) {
        Graph g = current();
        if (g.reader != null || g.unclaimedDepth >= Pull.MAX_DEPTH) {
            return false;
        }
        g.unclaimedDepth++;
        try {
            node.compute();
        } finally {
            g.unclaimedDepth--;
        }
        return true;
    }

    private static boolean join(Node node, Graph g) {
        if (node.has(EMPTY)) {
            return GRAPH.compareAndSet(node, Graph.NONE, g); // A computed that has never run takes no posts.
        }
        synchronized (node) {
            return GRAPH.compareAndSet(node, Graph.NONE, g);
        }
    }

    /** Frees a node, which nothing in the graph may depend on, to join any graph. */
    static void leave(Node node) {
        GRAPH.setRelease(node, Graph.NONE);
    }

    /** Builds a model in a graph of its own, which then belongs to no thread until one uses it. */
    static <T extends @Nullable Object> T handOver(Supplier<T> build) {
        Graph outer = current();
        Graph inner = Graph.toHandOver();
        outer.thread = null;
        CURRENT.set(inner);
        try {
            return build.get();
        } finally {
            CURRENT.set(outer);
            outer.thread = Thread.currentThread();
            inner.release();
        }
    }
}
