package dev.ripple.signals.inspect;

import dev.ripple.signals.NodeView;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a trace knows of one node. It does not keep the node alive. */
public final class TracedNode {
    private final WeakReference<NodeView> view;
    private String name;
    private long runs;
    private long nanos;

    /** The last step that wrote or ran the node. */
    @Nullable Step lastAction;
    /** The last step that gave the node another result. */
    @Nullable Step lastChange;

    TracedNode(NodeView node) {
        view = new WeakReference<>(node);
        name = node.name();
    }

    /** Returns the node, unless it has been collected. */
    public Optional<NodeView> view() {
        return Optional.ofNullable(view.get());
    }

    /** Returns the node's name, or the last one that was seen. */
    public String name() {
        view().ifPresent(node -> name = node.name());
        return name;
    }

    /** Returns how often the node's body has run since the trace began. */
    public long runs() {
        return runs;
    }

    /** Returns the time spent in the node's body since the trace began, without the bodies nested in it. */
    public Duration time() {
        return Duration.ofNanos(nanos);
    }

    void countRun(long ownNanos) {
        runs++;
        nanos += ownNanos;
    }

    @Override
    public String toString() {
        return name();
    }
}
