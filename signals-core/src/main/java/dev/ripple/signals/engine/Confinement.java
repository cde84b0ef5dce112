package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.FORMULA;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides which thread's graph a node belongs to, and keeps other threads out. An instance is one graph's part in that. */
public final class Confinement {
    static final ThreadLocal<Graph> CURRENT = ThreadLocal.withInitial(() -> new Graph(Thread.currentThread(), true));

    /** The thread that made the graph. */
    final @Nullable Thread creator;

    /** False for {@link Graph#NONE} and for the markers of {@link WriteLocks}. */
    final boolean joinable;

    final SchedulerStack schedulers;

    /** Whether the graph was built to be handed over, and waits for its next thread. Guarded by this object. */
    boolean released;

    /** The graph that has taken this one over. */
    volatile @Nullable Graph adopter;

    /** The marker with which this graph's thread locks nodes. */
    @Nullable Graph lock;

    /** In a marker: whether plain reads wait for the lock too. */
    volatile boolean blocksReads;

    /** The last number that {@link Hooks#nextStamp} gave. */
    long stamp;

    /** How many bodies that joined no graph are nested on the Java stack. */
    private int unclaimedDepth;

    Confinement(@Nullable Thread creator, boolean joinable) {
        this.creator = creator;
        this.joinable = joinable;
        schedulers = new SchedulerStack(creator);
    }

    /** Returns this thread's graph. */
    public static Graph current() {
        Graph g = CURRENT.get();
        if (g.thread == null && !g.probes.catchesBody(g)) {
            throw new IllegalStateException(
                    "A GraphListener may only look at nodes. Use signals after it has returned.");
        }
        return g;
    }

    /** Returns {@link #current}, by a shorter way if the node is in it. */
    public static Graph currentFor(Node node) {
        Graph g = node.graph;
        return g.thread == Thread.currentThread() ? g : current();
    }

    static boolean hasJoined(Node node) {
        return node.graph.confinement.joinable;
    }

    /** Returns the current graph, which the node must be in unless it has joined none. */
    static Graph require(Node node, String action) {
        Graph g = node.graph;
        if (g.thread == Thread.currentThread()) {
            return g;
        }
        if (!g.confinement.joinable) {
            return current();
        }
        g = require(g, action, node);
        node.graph = g;
        return g;
    }

    /** Returns the current graph, which must be {@code graph}, or have adopted it, or be free to adopt it now. */
    public static Graph require(Graph graph, String action, Subject subject) {
        if (graph.thread == Thread.currentThread()) {
            return graph;
        }
        Graph g = current();
        if (HandOver.home(graph) != g && !HandOver.tryAdopt(g, HandOver.home(graph))) {
            throw refusal(action, subject, HandOver.home(graph));
        }
        return g;
    }

    static RuntimeException refusal(String action, Subject subject, Graph home) {
        Thread owner = Objects.requireNonNull(home.confinement.creator);
        String remedy = owner == Thread.currentThread()
                ? "A model inside Signals.handOver has a graph of its own: connect it once that call has returned."
                : "Send values to that thread with Var.post, or build a background model inside Signals.handOver.";
        return subject.vocabulary()
                .foreignThread("Thread '" + Thread.currentThread().getName() + "' cannot " + action + " '"
                        + subject.name() + "', which belongs to thread '" + owner.getName() + "'. " + remedy);
    }

    /** Lets a node join if this read claims it. Returns null if it does not, and the value is ready. */
    static @Nullable Graph joinToRead(ValueNode node) {
        if (!WriteLocks.graphToRead(node).confinement.joinable) {
            Graph g = current();
            if (g.reader == null && (!node.has(FORMULA) || (node.claimsNoThread() && runUnclaimed(node)))) {
                return null;
            }
            if (WriteLocks.tryJoin(node, g)) {
                g.claims.add(node);
                return g;
            }
        }
        return require(node, "read");
    }

    /** Runs a body as plain code, which claims nothing. Returns false if a computed or effect is reading. */
    static boolean runUnclaimed(ValueNode node) {
        Graph g = current();
        if (g.reader != null || g.confinement.unclaimedDepth >= Pull.MAX_DEPTH) {
            return false;
        }
        g.confinement.unclaimedDepth++;
        try {
            node.compute();
        } finally {
            g.confinement.unclaimedDepth--;
        }
        return true;
    }
}
