package dev.ripple.signals.engine;

/**
 * The bits of {@link Node#flags}. docs/architecture.md has the states that they form. The bits of each mask that the hot
 * path tests lie side by side, so that the test is one instruction.
 */
final class Flags {
    /** No computed or effect has read the Var since a batch wrote it, so the write can still be taken back. */
    static final int UNREAD = 1;

    /** The result is {@link Extras#failure}. */
    static final int FAILED = 1 << 1;

    /** A formula that no effect depends on. No mark reaches it, so it is current only until the clock moves. */
    static final int UNOBSERVED = 1 << 2;

    /** The node is downstream of a router, which holds marks back for a while. See {@link Routing}. */
    static final int ROUTED = 1 << 3;

    /** The node is on the caller stack, or waits for the rest of its cycle. */
    static final int BUSY = 1 << 4;

    /** Something upstream changed, so the inputs must be checked. */
    static final int STALE = 1 << 5;

    /** The body must run, whatever the inputs say. */
    static final int DIRTY = 1 << 6;

    /** This visit found a changed input. Unlike {@link #DIRTY}, a rollback takes that back. */
    static final int INPUT_CHANGED = 1 << 7;

    /** The inputs cannot tell whether the node has changed, as for a source that is not attached. */
    static final int POLLING = 1 << 8;

    /** The node has no value to compare its next result with. */
    static final int EMPTY = 1 << 9;

    /** A JVM error cut short a read by this body, so its result must not be kept. */
    static final int SPOILED = 1 << 10;

    /** The Java stack is being unwound through this body, so its result is void. */
    static final int INTERRUPTED = 1 << 11;

    /** The node met a busy input, so it is in a cycle whatever its body returns. */
    static final int IN_CYCLE = 1 << 12;

    /** The body was interrupted earlier in this read. */
    static final int RESTARTED = 1 << 13;

    /** Every effect downstream is queued, so marking can stop here. */
    static final int NOTIFIED = 1 << 14;

    /** The node runs ahead of marking: its readers do not know of the change yet. */
    static final int EAGER = 1 << 15;

    /** This run has set {@link ValueNode#readIndex} in each of its inputs. */
    static final int STAMPED = 1 << 16;

    /** The {@link CycleSearch} has numbered this visit. */
    static final int NUMBERED = 1 << 17;

    /** No write has reached the node through the {@link UnobservedIndex} since it was checked. */
    static final int KNOWN_CLEAN = 1 << 18;

    /** The index may know readers of the node. */
    static final int INDEXED_INPUT = 1 << 19;

    /** The index knows the node as a reader of its inputs. */
    static final int INDEXED_READER = 1 << 20;

    /** The node has read other inputs since it was indexed. It is not indexed again, or the index would keep growing. */
    static final int REWIRED = 1 << 21;

    /** The node has a body to run: it is a computed, or a Var that holds a formula. */
    static final int FORMULA = 1 << 22;

    /** The node is an open effect, or one depends on it. Its inputs then list it among their readers. */
    static final int OBSERVED = 1 << 23;

    /** The node may be part of a loop that keeps itself observed, or is upstream of one. See {@link ObservedLoops}. */
    static final int MAY_LOOP = 1 << 24;

    /** A {@link SlicedPull} depends on the node, so no write may run it ahead of marking. */
    static final int DEFERRED = 1 << 25;

    /** The node chooses which of its readers a change concerns. See {@link Routing}. */
    static final int ROUTER = 1 << 26;

    /** The node's inputs list it through its {@link WeakEntry}. */
    static final int WEAK = 1 << 27;

    /** The last run created {@link Extras#owned}. */
    static final int OWNS = 1 << 28;

    /** A way to the node leads through two routers or more, the node itself included. */
    static final int ROUTED_TWICE = 1 << 29;

    /** The same for three or more. */
    static final int ROUTED_THRICE = 1 << 30;

    /** The node is out of date, even if the clock has not moved. */
    static final int UNSETTLED = BUSY | STALE | DIRTY;

    /** The node is out of date, or only the clock can tell. */
    static final int MAYBE_OUTDATED = UNOBSERVED | ROUTED | UNSETTLED;

    /** A read has more to do than return the stored value. */
    static final int NOT_READY = UNREAD | FAILED | MAYBE_OUTDATED;

    /** A visit must run the body without looking at the inputs. */
    static final int MUST_RUN = DIRTY | INPUT_CHANGED | POLLING;

    /** What the body returns is to be ignored. */
    static final int VOID_RESULT = INTERRUPTED | IN_CYCLE;

    /** The node cannot run ahead of marking. */
    static final int NOT_EAGER = FAILED | UNSETTLED | DEFERRED | ROUTER;

    /** What an observed node passes on to all that is upstream of it. */
    static final int INHERITED = MAY_LOOP | DEFERRED;

    /** The state of one visit, which ends with it. */
    static final int VISIT = UNSETTLED
            | INPUT_CHANGED
            | SPOILED
            | VOID_RESULT
            | RESTARTED
            | NOTIFIED
            | EAGER
            | STAMPED
            | NUMBERED
            | KNOWN_CLEAN;

    private Flags() {}
}
