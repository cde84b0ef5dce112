package dev.ripple.signals;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of one thread's graph. Nodes point to it; it points to nodes only while work is under way. */
final class Graph {
    /** The graph of every node that has not joined one. */
    static final Graph NONE = new Graph(null, false);

    /** The thread that may use the graph. Null during and after a hand-over, which sends every use the slow way. */
    @Nullable Thread thread;
    /** The thread that made the graph. */
    final @Nullable Thread origin;
    /** Only in a graph that is made to be handed over. */
    final @Nullable Relay relay;

    private boolean released;
    private volatile @Nullable Graph adopter;

    /** Moves with every write. All timestamps are its readings. */
    long clock = 1;

    /** What the {@link LooseIndex} says of a node counts only if the node was checked at this time or later. */
    long indexSince;

    /** The running computed or effect: the top of the caller stack. */
    @Nullable Node reader;
    /** How many computeds' bodies are nested on the Java stack. */
    int depth;
    /** How many bodies that joined no graph are nested on it. */
    int unclaimedDepth;
    /** Counts the reads that began outside any computed. */
    long pulls;
    /** While the Java stack is being unwound, the top of the caller stack. */
    @Nullable Node resumeAt;

    /** Counts the reads that no earlier run predicted, and the things that were given an owner. */
    int contacts;

    /** Counts the times that {@link Threads} has had to look this up. */
    int lookUps;

    /** How many batches are open. A flush counts as one. */
    int batchDepth;
    /** The last number that {@link Extensions#nextStamp} gave. */
    long stamp;
    /** Counts the outermost writes and batches. */
    long turn;
    /** The clock after the last write in a batch or flush. An effect changed a signal if this moved while it ran. */
    long lastBatchedWrite;
    /** Whether {@link #chores} has anything to do. */
    boolean choresPending;
    /** Whether the flush may have more to do than run effects and chores. Whoever leaves it such work sets this. */
    boolean looseEnds;
    /** The innermost open transaction. */
    @Nullable Transaction transaction;
    /** The Vars that hold a prior value until the batch ends. */
    final NodeStack priors = new NodeStack();

    /** What runs last in the flush. */
    final ArrayDeque<Runnable> afterTurn = new ArrayDeque<>();

    /** The scope that is running a block. It owns only what {@link #scopeReader} creates, not nested readers. */
    @Nullable Lifetime scope;

    @Nullable Node scopeReader;

    final List<GraphListener> listeners = new ArrayList<>();
    /** Whether a listener is being called, which may only look. */
    boolean telling;

    /** The marked nodes whose readers are still to be marked. */
    final NodeStack tooDeepToMark = new NodeStack();

    final EffectQueue effects = new EffectQueue();
    /** The notified effects that have a {@link Keeper}, and so run after the others. */
    final EffectQueue keptEffects = new EffectQueue();

    final Failures failures = new Failures(this);
    final Runaways runaways = new Runaways();
    final Chores chores = new Chores(this);
    final LooseIndex index = new LooseIndex();
    final Wounds wounds = new Wounds();
    final WeakReaders weakReaders = new WeakReaders();
    final Cycles cycles = new Cycles();
    final Observation observation = new Observation();
    final Feedback feedback = new Feedback();
    final Claims claims = new Claims();

    final Schedulers schedulers;
    final Inbox inbox = new Inbox(this);
    /** The posts that wait for the end of this thread's batch. */
    final ArrayList<Letter> outbox = new ArrayList<>();

    private Graph(@Nullable Thread thread, boolean toHandOver) {
        this.thread = thread;
        origin = thread;
        schedulers = new Schedulers(thread);
        relay = toHandOver ? new Relay(this) : null;
        if (relay != null) {
            schedulers.push(relay);
        }
    }

    static Graph ofThisThread() {
        return new Graph(Thread.currentThread(), false);
    }

    static Graph toHandOver() {
        return new Graph(Thread.currentThread(), true);
    }

    /** Returns the graph that this one is now part of. */
    Graph home() {
        Graph at = this;
        for (Graph next = adopter; next != null; next = at.adopter) {
            at = next;
        }
        return at;
    }

    synchronized void release() {
        thread = null;
        released = true;
    }

    /** Merges a released graph into {@code target}, in constant time: each node follows when it is next used. */
    synchronized boolean tryMoveTo(Graph target) {
        if (!released) {
            return false;
        }
        released = false;
        target.clock = Math.max(target.clock, clock);
        target.index.reset(target);
        target.stamp = Math.max(target.stamp, stamp);
        target.feedback.adopt(feedback);
        target.claims.any = true;
        inbox.forwardTo(target.inbox);
        adopter = target;
        return true;
    }

    /** Returns what owns an effect, scope or cleanup that is created now. */
    @Nullable Lifetime owner() {
        Lifetime running = runningScope();
        if (running != null) {
            return running;
        }
        return reader == null ? null : reader.lifetime(this);
    }

    @Nullable Lifetime runningScope() {
        return scopeReader == reader ? scope : null;
    }

    /** Stops recording the reader's dependencies, and returns what to give {@link #resumeTracking}. */
    @Nullable Node suspendTracking() {
        Node running = reader;
        if (running == null || running.cursor < 0) {
            return null;
        }
        running.cursor = ~running.cursor;
        return running;
    }

    static void resumeTracking(@Nullable Node suspended) {
        if (suspended != null) {
            suspended.cursor = ~suspended.cursor;
        }
    }

    /** Must precede a change, and any code that could make one, so that a running effect can tell what it missed. */
    void stampReads() {
        if (reader instanceof EffectNode effect) {
            effect.stampReads(clock);
        }
    }

    /** Runs a user's callback with no reader and no owner, and returns what it threw. */
    @Nullable Throwable runIsolated(Runnable callback) {
        stampReads();
        Node outerReader = reader;
        Lifetime outerScope = scope;
        reader = null;
        scope = null;
        int holds = chores.holds;
        chores.holds = batchDepth > 0 ? holds + 1 : holds;
        try {
            callback.run();
            return null;
        } catch (Throwable thrown) {
            return thrown;
        } finally {
            chores.holds = holds;
            reader = outerReader;
            scope = outerScope;
        }
    }
}
