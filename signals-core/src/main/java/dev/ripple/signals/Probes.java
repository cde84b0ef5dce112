package dev.ripple.signals;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells the {@link GraphListener}s what happens. Each call from the engine is guarded by {@link #isOn}. */
final class Probes {
    /** The compiler treats a call site's target as a constant, so until a first listener the guards cost nothing. */
    private static final MutableCallSite SWITCH = new MutableCallSite(MethodType.methodType(void.class));

    private static final MethodHandle NEVER_USED = SWITCH.getTarget();

    private Probes() {}

    static boolean isOn(Graph g) {
        return SWITCH.getTarget() != NEVER_USED && !g.listeners.isEmpty();
    }

    static Scope install(GraphListener listener) {
        synchronized (SWITCH) {
            if (SWITCH.getTarget() == NEVER_USED) {
                SWITCH.setTarget(MethodHandles.empty(SWITCH.type()));
            }
        }
        Graph g = Threads.current();
        return Scope.detached(() -> {
            g.listeners.add(listener);
            Effect.onCleanup(() -> g.listeners.remove(listener));
        });
    }

    static void tell(Graph g, Consumer<GraphListener> news) {
        Thread thread = g.thread;
        g.thread = null; // Sends any use of a signal the slow way, where it is refused.
        g.telling = true;
        try {
            for (GraphListener listener : g.listeners) {
                try {
                    news.accept(listener);
                } catch (Throwable failure) {
                    g.failures.add(failure);
                }
            }
        } finally {
            g.telling = false;
            g.thread = thread;
        }
        if (g.depth > 0) {
            g.choresPending = true; // Ends the read with a flush, which says that it has settled.
        }
    }

    static void written(Graph g, Node node) {
        tell(g, listener -> listener.written(node));
    }

    static void marked(Graph g, Node node) {
        tell(g, listener -> listener.marked(node));
    }

    static void unchanged(Graph g, Node node) {
        tell(g, listener -> listener.unchanged(node));
    }

    static void opened(Graph g, Node node) {
        tell(g, listener -> listener.opened(node));
    }

    static void starting(Graph g, Node node) {
        Node cause = node.changedInput(g);
        tell(g, listener -> listener.starting(node, cause));
    }

    static void finished(Graph g, Node node, boolean changed, @Nullable Throwable failure) {
        tell(g, listener -> listener.finished(node, changed, failure));
    }
}
