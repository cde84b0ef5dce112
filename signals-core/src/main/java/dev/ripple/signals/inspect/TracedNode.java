package dev.ripple.signals.inspect;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.engine.Inspection;
import dev.ripple.signals.engine.Names;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a trace knows of one node. It does not keep the node alive. */
public final class TracedNode {
    private final WeakReference<NodeView> view;
    private String name;
    private boolean inner;
    /** What the node was named by when {@link #inner} was worked out. Asking for a lazy name each time is slow. */
    private int namedBy = -1;

    private long runs;
    private long nanos;

    /** The last step that wrote or ran the node. */
    @Nullable Step lastAction;
    /** The last step that gave the node another result. */
    @Nullable Step lastChange;

    /** The number of the propagation in which the node last ran, or 0. */
    long lastRunIn;
    /** The time of an inner node that no reader has yet counted as its own. */
    long unclaimedNanos;

    TracedNode(NodeView node) {
        view = new WeakReference<>(node);
        name = Nodes.knownName(node);
    }

    /** Returns the node, unless it has been collected. */
    public Optional<NodeView> view() {
        return Optional.ofNullable(view.get());
    }

    /** Returns the node's {@linkplain Nodes#name name}, or the last one that was seen. */
    public String name() {
        view().ifPresent(node -> name = Nodes.name(node));
        return name;
    }

    /** Tells whether the node is an {@linkplain Nodes#isInner inner} one, or was when it was last seen. */
    public boolean isInner() {
        NodeView node = view.get();
        int naming = node == null ? namedBy : Names.version(Inspection.nodeOf(node));
        if (node != null && naming != namedBy) {
            namedBy = naming;
            inner = Nodes.isInner(node);
        }
        return inner;
    }

    /** Returns how often the node's body has run since the trace began. */
    public long runs() {
        return runs;
    }

    /**
     * Returns the time spent in the node's body since the trace began, without the bodies nested in it. The time of a
     * feature's inner nodes counts for the node that reads them.
     */
    public Duration time() {
        return Duration.ofNanos(nanos);
    }

    void countRun() {
        runs++;
    }

    void countTime(long moreNanos) {
        nanos += moreNanos;
    }

    @Override
    public String toString() {
        return name();
    }
}
