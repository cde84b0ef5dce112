package dev.ripple.signals.inspect;

import dev.ripple.signals.GraphListener;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import dev.ripple.signals.engine.UserCode;
import java.lang.StackWalker.StackFrame;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Lists the effects, created on this thread since it began, that are still open. It keeps none of them alive. */
public final class LiveEffects implements AutoCloseable {
    private static final int SITE_FRAMES = 8;

    /**
     * An effect that is open.
     *
     * @param effect the effect
     * @param createdAt the innermost calls outside Ripple that created it, or none if sites are not recorded
     */
    public record Entry(NodeView effect, List<StackTraceElement> createdAt) {
        @Override
        public String toString() {
            return Nodes.name(effect) + (createdAt.isEmpty() ? "" : ", created at " + createdAt.get(0));
        }
    }

    private record Birth(long order, List<StackTraceElement> site) {}

    private final Map<NodeView, Birth> births = new WeakHashMap<>();
    private final Scope listening;
    private long count;

    private LiveEffects(boolean withSites) {
        listening = GraphListener.install(new GraphListener() {
            @Override
            public void opened(NodeView node) {
                if (node.kind() == NodeView.Kind.EFFECT) {
                    births.put(node, new Birth(count++, withSites ? site() : List.of()));
                }
            }
        });
    }

    /** Starts noting new effects. */
    public static LiveEffects start() {
        return new LiveEffects(false);
    }

    /** Starts noting new effects and where each is created, which costs a walk of the stack for each. */
    public static LiveEffects startWithSites() {
        return new LiveEffects(true);
    }

    private static List<StackTraceElement> site() {
        return UserCode.walker()
                .walk(frames -> frames.dropWhile(frame -> !UserCode.isUsers(frame.getDeclaringClass()))
                        .limit(SITE_FRAMES)
                        .map(StackFrame::toStackTraceElement)
                        .toList());
    }

    /** Returns the effects that are open now, oldest first. */
    public List<Entry> list() {
        return births.entrySet().stream()
                .filter(birth -> birth.getKey().isObserved())
                .sorted(Comparator.comparingLong(birth -> birth.getValue().order))
                .map(birth -> new Entry(birth.getKey(), birth.getValue().site))
                .toList();
    }

    /** Stops noting new effects. */
    @Override
    public void close() {
        listening.close();
    }
}
