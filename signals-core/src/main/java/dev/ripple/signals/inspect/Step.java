package dev.ripple.signals.inspect;

import dev.ripple.signals.NodeView;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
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
    private final long propagation;

    String before = "";
    String after = "";
    String difference = "";
    /** The other thread that posted the write, if one did. */
    @Nullable String poster;
    /** How many timers, loads and posts lie between the first cause and this step. */
    int waits;

    boolean background;
    long nanos;
    List<TracedNode> gainedInputs = List.of();
    List<TracedNode> lostInputs = List.of();
    List<TracedNode> cycle = List.of();

    Step(Kind kind, TracedNode node, @Nullable Step cause, int depth, long propagation) {
        this.kind = kind;
        this.node = node;
        this.cause = cause;
        this.depth = depth;
        this.propagation = propagation;
        waits = cause == null ? 0 : cause.waits;
        background = cause != null && cause.background;
    }

    /** Returns what happened. */
    public Kind kind() {
        return kind;
    }

    /** Returns the node that it happened to. */
    public TracedNode node() {
        return node;
    }

    /**
     * Returns the change of the input that made a body run, or the start of the effect that made a write. For a write by
     * a timer, a load or a post, it is the start of the body that asked for that.
     */
    public Optional<Step> cause() {
        return Optional.ofNullable(cause);
    }

    /** Tells whether the first cause is a timer, a load or a post that no traced change asked for, as a feed's is. */
    public boolean isBackground() {
        return background;
    }

    /** Returns the {@linkplain Propagation#number number} of the propagation that the step is part of. */
    public long propagation() {
        return propagation;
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

    /** Says what the two values do not show, such as {@code added 4; removed 1} for a list, or is empty. */
    public String difference() {
        return difference;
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
        return describe(node.name(), UnaryOperator.identity());
    }

    /** Returns that sentence with another name for the node, and with each value as {@code format} rewrites it. */
    public String describe(String name, UnaryOperator<String> format) {
        boolean ofSource = isOfSource();
        String happening =
                switch (kind) {
                    case WRITTEN ->
                        (ofSource ? " fired" : " was written")
                                + (poster == null ? "" : " by a post from thread '" + poster + "'");
                    case MARKED -> " was marked stale";
                    case UNCHANGED -> " was checked and found unchanged";
                    case STARTED -> " started";
                    case RECOMPUTED -> ofSource ? " changed" : " was recomputed";
                    case CUT_OFF -> " was recomputed to an equal value";
                    case FAILED -> " failed";
                    case EFFECT_RAN -> " ran";
                    case INTERRUPTED -> " was interrupted";
                };
        if (after.isEmpty()) {
            return name + happening;
        }
        boolean showsOld = !before.isEmpty() && (kind == Kind.WRITTEN || kind == Kind.RECOMPUTED);
        return name + happening + ": " + (showsOld && !before.equals(after) ? format.apply(before) + " -> " : "")
                + format.apply(after) + (difference.isEmpty() ? "" : " (" + difference + ")");
    }

    boolean isOfSource() {
        return node.view().filter(view -> view.kind() == NodeView.Kind.SOURCE).isPresent();
    }
}
