package dev.ripple.signals;

import dev.ripple.signals.engine.Confinement;
import dev.ripple.signals.engine.Probes;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Is told of each step that this thread's graph takes, at the moment that it is taken. A listener may only look, through
 * {@link NodeView}; using a signal from one is refused. Most programs want {@code inspect.Trace}, which is built on this.
 */
public interface GraphListener {
    /** Tells {@code listener} of this thread's graph until the scope is closed. */
    static Scope install(GraphListener listener) {
        var probe = new ListenerProbe(Objects.requireNonNull(listener, "listener"));
        return Scope.detached(() -> Effect.onCleanup(Probes.install(Confinement.current(), probe)));
    }

    /** A Var is about to get another plain value, or to be changed in place. */
    default void writing(NodeView node) {}

    /** A node got a value or a formula, was changed in place or restored by a rollback, or its source fired. */
    default void written(NodeView node) {}

    /** A change upstream has made an observed node stale. */
    default void marked(NodeView node) {}

    /** A stale node found that none of its inputs had changed. */
    default void unchanged(NodeView node) {}

    /** A body is about to run, because {@code cause} changed. That is null for a first run, a new formula or a poll. */
    default void starting(NodeView node, @Nullable NodeView cause) {}

    /** The body that started last has ended, and {@code changed} tells whether a signal's result is new. */
    default void finished(NodeView node, boolean changed, @Nullable Throwable failure) {}

    /** The body that started last was unwound because reads nested too deeply, and will start again. */
    default void interrupted(NodeView node) {}

    /** These nodes have failed as one cycle, whatever their bodies returned. */
    default void cycleFound(List<NodeView> members) {}

    /** An effect was created, or a source was attached. */
    default void opened(NodeView node) {}

    /** The outermost write, batch or read is over, and the graph is stable. */
    default void settled() {}
}
