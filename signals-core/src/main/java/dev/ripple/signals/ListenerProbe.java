package dev.ripple.signals;

import dev.ripple.signals.engine.Node;
import dev.ripple.signals.engine.Probe;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Passes the engine's steps on to a {@link GraphListener}. */
record ListenerProbe(GraphListener listener) implements Probe {
    @Override
    public void on(Event event, @Nullable Node node, @Nullable Object detail) {
        switch (event) {
            case WRITING -> listener.writing(view(node));
            case WRITTEN -> listener.written(view(node));
            case MARKED -> listener.marked(view(node));
            case UNCHANGED -> listener.unchanged(view(node));
            case STARTING -> listener.starting(view(node), detail == null ? null : view(detail));
            case FINISHED, CHANGED -> listener.finished(view(node), event == Event.CHANGED, (Throwable) detail);
            case INTERRUPTED -> listener.interrupted(view(node));
            case CYCLE_FOUND -> listener.cycleFound(views(detail));
            case OPENED -> listener.opened(view(node));
            case SETTLED -> listener.settled();
        }
    }

    private static NodeView view(@Nullable Object node) {
        return InspectedNode.of((Node) Objects.requireNonNull(node));
    }

    private static List<NodeView> views(@Nullable Object nodes) {
        return ((List<?>) Objects.requireNonNull(nodes))
                .stream().map(ListenerProbe::view).toList();
    }
}
