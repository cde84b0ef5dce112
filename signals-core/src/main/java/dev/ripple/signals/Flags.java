package dev.ripple.signals;

/**
 * The bits of {@link Node#flags}. The invariants that tie them together are in docs/architecture.md. Those that every run
 * tests come first, with each mask's bits side by side, so that a test is one instruction.
 */
final class Flags {
    /** The result is {@link Extras#failure}. */
    static final int FAILED = 1 << 0;
    /** A formula that is not observed. No mark reaches it, so it is current only until the clock moves. */
    static final int LOOSE = 1 << 1;
    /** The node is on the caller stack, or waits for the rest of its cycle. */
    static final int BUSY = 1 << 2;
    /** Something upstream changed, so the inputs must be checked. */
    static final int STALE = 1 << 3;
    /** The body must run, whatever the inputs say. */
    static final int DIRTY = 1 << 4;
    /** This visit found a changed input. Unlike {@link #DIRTY}, a rollback takes that back. */
    static final int INPUT_CHANGED = 1 << 5;
    /** Every effect downstream is queued, so marking can stop here. */
    static final int NOTIFIED = 1 << 6;
    /** The node runs ahead of marking: its readers do not know of the change yet. */
    static final int EAGER = 1 << 7;
    /** No write has reached the node through the index since it was checked. */
    static final int VOUCHED = 1 << 8;
    /** A read by this body was cut short by a JVM error, so its result must not be kept. */
    static final int SPOILED = 1 << 9;
    /** The Java stack is being unwound through this body, so its result is void. */
    static final int INTERRUPTED = 1 << 10;
    /** The node met a busy input, so it is in a cycle whatever its body returns. */
    static final int DOOMED = 1 << 11;
    /** The body has never returned a value. */
    static final int EMPTY = 1 << 12;
    /** A source that is not attached, and so cannot know that it is unchanged. */
    static final int POLLING = 1 << 13;
    /** The node is an effect. */
    static final int EFFECT = 1 << 14;
    /** The node is a member of {@link Extras#cycle}. */
    static final int CYCLIC = 1 << 15;

    /** The node has a body to run: it is a computed, or a Var that holds a formula. */
    static final int FORMULA = 1 << 16;
    /** An open effect depends on the node, so its inputs list it among their readers. */
    static final int OBSERVED = 1 << 17;
    /** The last run created {@link Extras#owned}. */
    static final int OWNS = 1 << 18;
    /** A doomed node whose cycle reaches further down the caller stack. */
    static final int INNER = 1 << 19;
    /** A doomed node whose body ran. */
    static final int RAN = 1 << 20;
    /** The body was interrupted earlier in this read. */
    static final int RESTARTED = 1 << 21;
    /** A plain read calls the body without joining a graph. */
    static final int UNCLAIMING = 1 << 22;
    /** The Var keeps its value from before the batch, until the batch ends. */
    static final int HOLDS_PRIOR = 1 << 23;
    /** The {@link LooseIndex} may know readers of the node. */
    static final int LISTED = 1 << 24;
    /** The index knows the node as a reader of its inputs. */
    static final int INDEXED = 1 << 25;
    /** The node has read other inputs since it was indexed. It is not indexed again, or the index would keep growing. */
    static final int REWIRED = 1 << 26;
    /** The busy node has a valid {@link Node#order}. */
    static final int NUMBERED = 1 << 27;
    /** The effect has a {@link Keeper}. */
    static final int KEPT = 1 << 28;
    /** The node may be part of a loop that keeps itself observed, or is upstream of one. See {@link Feedback}. */
    static final int MAY_LOOP = 1 << 29;
    /** The node's inputs list it through a weak reference. See {@link WeakReaders}. */
    static final int WEAK = 1 << 30;
    /** The node lists some reader through a weak reference. */
    static final int WEAKLY_READ = 1 << 31;

    /** The node cannot run ahead of marking. */
    static final int NOT_EAGER = EFFECT | STALE | DIRTY | BUSY | CYCLIC;
    /** The node is out of date, even if the clock has not moved. */
    static final int UNSETTLED = STALE | DIRTY | BUSY;
    /** A visit must run the body without looking at the inputs. */
    static final int MUST_RUN = DIRTY | POLLING | INPUT_CHANGED;
    /** What the body returns is to be ignored. */
    static final int VOID_RESULT = DOOMED | INTERRUPTED;
    /** The state of one visit, which ends with it. */
    static final int VISIT = UNSETTLED
            | NUMBERED
            | VOUCHED
            | INPUT_CHANGED
            | NOTIFIED
            | EAGER
            | DOOMED
            | INNER
            | RAN
            | INTERRUPTED
            | RESTARTED
            | SPOILED;

    private Flags() {}
}
