package dev.ripple.signals.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a graph's {@link Probe}s what happens. Each call from the engine is guarded by {@link Graph#isProbed}. */
public final class Probes {
    private final List<Probe> installed = new ArrayList<>();

    Probes() {}

    /** Tells {@code probe} of the graph's steps until the result is run. */
    public static Runnable install(Graph g, Probe probe) {
        g.probes.installed.add(probe);
        g.modes |= Graph.PROBED;
        return () -> {
            g.probes.installed.remove(probe);
            if (g.probes.installed.isEmpty()) {
                g.modes &= ~Graph.PROBED;
            }
        };
    }

    void tell(Graph g, Probe.Event event, @Nullable Node node, @Nullable Object detail) {
        Thread thread = g.thread;
        g.thread = null; // Sends any use of a signal the slow way, where it is refused.
        try {
            for (Probe probe : installed) {
                try {
                    probe.on(event, node, detail);
                } catch (Throwable failure) {
                    g.failures.add(g, failure);
                }
            }
        } finally {
            g.thread = thread;
        }
        if (g.depth > 0) {
            g.due |= Agenda.CLEAN_UP; // Ends the read with a flush, which says that it has settled.
        }
    }

    void starting(Graph g, Node node) {
        tell(g, Probe.Event.STARTING, node, changedInput(g, node));
    }

    void finished(Graph g, Node node, boolean changed, @Nullable Throwable failure) {
        tell(g, changed ? Probe.Event.CHANGED : Probe.Event.FINISHED, node, failure);
    }

    /** Returns the input whose change makes the node run now, if it is one. */
    private static @Nullable Node changedInput(Graph g, Node node) {
        for (int index = 0; index < node.inputCount && !node.input(index).isOutdated(g); index++) {
            if (node.input(index).changedAt > node.readAt(index)) {
                return node.input(index);
            }
        }
        return null;
    }
}
