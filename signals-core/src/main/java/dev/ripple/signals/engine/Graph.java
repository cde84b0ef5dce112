package dev.ripple.signals.engine;

import org.jspecify.annotations.Nullable;

/**
 * The state of one thread's graph. Nodes point to it; it points to nodes only while work is under way. The fields of
 * the hot path come first. Each rarer rule keeps its state in an object of its own.
 */
public final class Graph {
    /** The graph of every node that has not joined one. */
    static final Graph NONE = new Graph(null, false);

    /** In {@link #modes}: a transaction is open. */
    static final int IN_TRANSACTION = 1;

    /** In {@link #modes}: a probe is listening. */
    static final int PROBED = 1 << 1;

    /** In {@link #modes}: a slice of a {@link SlicedPull} is running. */
    static final int SLICING = 1 << 2;

    /** The thread that may use the graph. Null sends every use the slow way, as during and after a hand-over. */
    @Nullable Thread thread;

    /** The running computed or effect: the top of the caller stack. */
    @Nullable Node reader;

    /** How many inputs the reader has read in this run. Negative while its reads are not tracked. */
    int cursor;

    /** How many computeds' bodies are nested on the Java stack. */
    int depth;

    /** How many batches are open. A flush counts as one. */
    int batchDepth;

    /** What makes every step take more care. The hot path tests all of it at once. */
    int modes;

    /** The phases of the {@link Agenda} that have work. */
    int due;

    /** Moves with every write. All timestamps are its readings. */
    long clock = 1;

    /** The clock after the last write in a batch or flush. An effect changed a signal if this moved while it ran. */
    long lastBatchedWrite;

    /** The clock at the last change in place. */
    long mutatedAt;

    /** What the {@link UnobservedIndex} says of a node counts only if the node was checked at this time or later. */
    long indexSince;

    /** Counts the reads that began outside any computed. */
    long reads;

    /** Counts the outermost writes and batches. */
    long turn;

    /** Counts the reads that no earlier run predicted, and the things that were given an owner. */
    int contacts;

    /** While the Java stack is being unwound, the top of the caller stack. */
    @Nullable ValueNode resumeAt;

    /** The scope that is running a block. It owns only what {@link #scopeReader} creates, not nested readers. */
    @Nullable Owner scope;

    @Nullable Node scopeReader;

    /** The reader for which a {@link Family} is making a member, which its next run will get again. */
    @Nullable Node familyReader;

    @Nullable Transaction transaction;

    @Nullable SlicedPull slice;

    final EffectQueue effects = new EffectQueue();

    /** The marked nodes whose readers are still to be marked. */
    final NodeStack tooDeepToMark = new NodeStack();

    /** The Vars that hold a prior value until the batch ends. */
    final NodeStack priors = new NodeStack();

    final Agenda agenda = new Agenda();
    final Failures failures = new Failures();
    final Runaways runaways = new Runaways();
    final Observation observation = new Observation();
    final ObservedLoops loops = new ObservedLoops();
    final WeakReaders weakReaders = new WeakReaders();
    final UnobservedIndex index = new UnobservedIndex();
    final CycleSearch cycles = new CycleSearch();
    final Recovery recovery = new Recovery();
    final Probes probes = new Probes();
    final Origin origin = new Origin();
    final Claims claims = new Claims();
    final Mailbox mailbox = new Mailbox(this);
    final Confinement confinement;

    /** Makes a thread's graph or, if not {@code joinable}, a marker for nodes that are in none. */
    Graph(@Nullable Thread creator, boolean joinable) {
        thread = joinable ? creator : null;
        confinement = new Confinement(creator, joinable);
    }

    /** Tells whether no batch, flush or computed is open. */
    public boolean isIdle() {
        return (batchDepth | depth) == 0;
    }

    boolean isProbed() {
        return (modes & PROBED) != 0;
    }

    boolean isTracking() {
        return reader != null && cursor >= 0;
    }

    /** Returns how many inputs the reader has read in this run, also while tracking is paused. */
    int inputsRead() {
        return cursor < 0 ? ~cursor : cursor;
    }

    /** Stops recording the reader's dependencies, and returns what to give {@link #resumeTracking}. */
    public int pauseTracking() {
        int before = cursor;
        cursor = ~inputsRead();
        return before;
    }

    /** Records the reader's dependencies again, if that was so before the matching {@link #pauseTracking}. */
    public void resumeTracking(int before) {
        if (before >= 0) {
            cursor = inputsRead();
        }
    }
}
