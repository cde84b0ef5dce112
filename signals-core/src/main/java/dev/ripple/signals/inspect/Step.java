package dev.ripple.signals.inspect;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thing that happened to one node. Values are kept as short texts, so that a trace holds on to none of them. */
public final class Step {
    /** What happened. */
    public enum Kind {
        /** The node was given a value or a formula, or its source fired. */
        WRITTEN,
        /** A change upstream made the node stale. */
        MARKED,
        /** The node was checked, and none of its inputs had changed. */
        UNCHANGED,
        /** The node's body began. One of the following kinds ends it. */
        STARTED,
        /** The body gave a new value. */
        RECOMPUTED,
        /** The body gave an equal value, so the change went no further. */
        CUT_OFF,
        /** The body threw, or is in a cycle. */
        FAILED,
        /** An effect's body ran to its end. */
        EFFECT_RAN,
        /** The body was unwound because reads nested too deeply, and starts again later. */
        INTERRUPTED
    }

    private final Kind kind;
    private final TracedNode node;
    private final @Nullable Step cause;
    private final int depth;

    String before = "";
    String after = "";
    long nanos;
    List<TracedNode> gainedInputs = List.of();
    List<TracedNode> lostInputs = List.of();
    List<TracedNode> cycle = List.of();

    Step(Kind kind, TracedNode node, @Nullable Step cause, int depth) {
        this.kind = kind;
        this.node = node;
        this.cause = cause;
        this.depth = depth;
    }

    /** Returns what happened. */
    public Kind kind() {
        return kind;
    }

    /** Returns the node that it happened to. */
    public TracedNode node() {
        return node;
    }

    /** Returns the change of the input that made a body run, or the start of the effect that made a write. */
    public Optional<Step> cause() {
        return Optional.ofNullable(cause);
    }

    /** Returns how many other bodies were running beneath this step on the caller stack. */
    public int depth() {
        return depth;
    }

    /** Returns the node's result before a write or a run, or an empty text if it had none. */
    public String before() {
        return before;
    }

    /** Returns the node's value or failure after a write or a run, or an empty text if that is not known yet. */
    public String after() {
        return after;
    }

    /** Returns the time that an ended body took, without the bodies nested in it. */
    public Duration time() {
        return Duration.ofNanos(nanos);
    }

    /** Returns the inputs that the node has after this step and did not have before. */
    public List<TracedNode> gainedInputs() {
        return gainedInputs;
    }

    /** Returns the inputs that the node had before this step and does not have after. */
    public List<TracedNode> lostInputs() {
        return lostInputs;
    }

    /** Returns the members of the cycle in which the node failed, in the order of its path, or else an empty list. */
    public List<TracedNode> cycle() {
        return cycle;
    }

    /** Returns a sentence such as {@code total was recomputed: 60.0 -> 80.0}. */
    @Override
    public String toString() {
        String happening =
                switch (kind) {
                    case WRITTEN -> " was written";
                    case MARKED -> " was marked stale";
                    case UNCHANGED -> " was checked and found unchanged";
                    case STARTED -> " started";
                    case RECOMPUTED -> " was recomputed";
                    case CUT_OFF -> " was recomputed to an equal value";
                    case FAILED -> " failed";
                    case EFFECT_RAN -> " ran";
                    case INTERRUPTED -> " was interrupted";
                };
        if (after.isEmpty()) {
            return node + happening;
        }
        boolean showsOld = !before.isEmpty() && (kind == Kind.WRITTEN || kind == Kind.RECOMPUTED);
        return node + happening + ": " + (showsOld ? before + " -> " : "") + after;
    }
}
