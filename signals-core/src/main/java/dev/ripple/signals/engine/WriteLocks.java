package dev.ripple.signals.engine;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Orders the writes to a Var that has joined no graph, which any thread may make. A writer locks the node by swapping
 * its graph from {@link Graph#NONE} to a marker of its thread. Joining is the same swap, so it waits for the writer. A
 * node that has joined needs no lock, as only one thread writes it.
 */
public final class WriteLocks {
    private static final int SPINS = 100;
    private static final long PAUSE_NANOS = 50_000;
    private static final VarHandle GRAPH;

    static {
        try {
            GRAPH = MethodHandles.lookup().findVarHandle(Node.class, "graph", Graph.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Node.graph is missing", e);
        }
    }

    private WriteLocks() {}

    /** Locks the node unless it has joined a graph or this thread has it locked. Returns what to give {@link #unlock}. */
    public static boolean lock(ValueNode node) {
        return node.graph.thread != Thread.currentThread() && !Confinement.hasJoined(node) && lockIfFree(node);
    }

    /** Ends a {@link #lock}. */
    public static void unlock(ValueNode node, boolean locked) {
        if (locked && !node.graph.confinement.joinable) { // The holder may have let it join.
            leaveGraph(node);
        }
    }

    private static boolean lockIfFree(ValueNode node) {
        Graph marker = marker();
        while (awaitOthers(node) == Graph.NONE) {
            if (GRAPH.compareAndSet(node, Graph.NONE, marker)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Runs {@code block} with the targets of some posts locked against writers and readers, so that they are seen
     * together. It takes all locks or none, which rules out a deadlock.
     */
    static void withAllLocked(List<PostedWrite> posts, Runnable block) {
        var locked = new ArrayList<ValueNode>();
        Confinement marker = null;
        boolean blockedBefore = false;
        try {
            for (int index = 0; index < posts.size(); index++) {
                ValueNode node = posts.get(index).target;
                if (node == null || Confinement.hasJoined(node)) {
                    continue;
                }
                if (marker == null) {
                    marker = marker().confinement;
                    blockedBefore = marker.blocksReads;
                    marker.blocksReads = blockedBefore || posts.size() > 1;
                }
                if (GRAPH.compareAndSet(node, Graph.NONE, marker())) {
                    locked.add(node);
                } else if (!isSettled(graphOf(node))) {
                    unlockAll(locked);
                    awaitOthers(node);
                    index = -1;
                }
            }
            block.run();
        } finally {
            unlockAll(locked);
            if (marker != null) {
                marker.blocksReads = blockedBefore;
            }
        }
    }

    /** Tells whether a node in this graph stays there without a lock being taken. */
    private static boolean isSettled(Graph at) {
        return at.confinement.joinable || at.confinement.creator == Thread.currentThread();
    }

    private static void unlockAll(List<ValueNode> locked) {
        locked.forEach(node -> unlock(node, true));
        locked.clear();
    }

    /** Returns false if another thread was quicker. */
    static boolean tryJoin(ValueNode node, Graph g) {
        for (Graph at = awaitOthers(node); !at.confinement.joinable; at = awaitOthers(node)) {
            if (GRAPH.compareAndSet(node, at, g)) {
                return true;
            }
        }
        return false;
    }

    /** Frees a node, which nothing in a graph may depend on, to join any graph. */
    static void leaveGraph(ValueNode node) {
        GRAPH.setRelease(node, Graph.NONE);
    }

    /** Returns the node's graph, once no batch of posts is half applied to it. Its value is then as new as that. */
    static Graph graphToRead(ValueNode node) {
        Graph at = graphOf(node);
        return at.confinement.blocksReads ? awaitOthers(node) : at;
    }

    /** Returns the node's graph, once no other thread has it locked. */
    private static Graph awaitOthers(ValueNode node) {
        Graph at = graphOf(node);
        for (int tries = 0; at != Graph.NONE && !isSettled(at); at = graphOf(node)) {
            if (tries++ < SPINS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
        return at;
    }

    private static Graph graphOf(ValueNode node) {
        return (Graph) GRAPH.getAcquire(node);
    }

    private static Graph marker() {
        Confinement own = Confinement.current().confinement;
        if (own.lock == null) {
            own.lock = new Graph(Thread.currentThread(), false);
        }
        return own.lock;
    }
}
