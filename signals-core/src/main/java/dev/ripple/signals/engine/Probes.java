package dev.ripple.signals.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a graph's {@link Probe}s what happens. Each call from the engine is guarded by {@link Graph#isProbed}. */
public final class Probes {
    /** Whether to note the line that makes each node, also with no probe installed. */
    private static final boolean ALWAYS_NOTES_PLACES = Boolean.getBoolean("ripple.sites");

    /** Each place costs a walk of the stack. A huge model gets this many at once, and then only a few a second. */
    private static final int MOST_WALKS = 5_000;

    private static final long NANOS_PER_WALK = 10_000_000;

    /** Zero while no node's place is wanted. A thread needs to see only its own changes, so reads take no lock. */
    static int placeSeekers = ALWAYS_NOTES_PLACES ? 1 : 0;

    private final List<Probe> installed = new ArrayList<>();
    /** The time up to which walks of the stack have been paid for. */
    private long walkedUntil;

    /** The place of the running body, until that first calls the engine. */
    private @Nullable SourcePlace awaited;

    Probes() {}

    /** Tells {@code probe} of the graph's steps until the result is run. */
    public static Runnable install(Graph g, Probe probe) {
        g.probes.installed.add(probe);
        g.modes |= Graph.PROBED;
        g.probes.walkedUntil = System.nanoTime() - MOST_WALKS * NANOS_PER_WALK;
        countSeekers(1);
        return () -> {
            g.probes.installed.remove(probe);
            countSeekers(-1);
            if (g.probes.installed.isEmpty()) {
                g.modes &= ~Graph.PROBED;
            }
        };
    }

    private static synchronized void countSeekers(int more) {
        placeSeekers += more;
    }

    static void noteCreation(Node node) {
        Graph g = Confinement.CURRENT.get();
        if (ALWAYS_NOTES_PLACES || (g.isProbed() && g.probes.affordsWalk())) {
            SourcePlace.of(node).noteCaller(SourcePlace.Evidence.CREATION);
        }
    }

    private boolean affordsWalk() {
        long now = System.nanoTime();
        long credit = Math.min(now - walkedUntil, MOST_WALKS * NANOS_PER_WALK);
        if (credit >= NANOS_PER_WALK) {
            walkedUntil = now - credit + NANOS_PER_WALK;
        }
        return credit >= NANOS_PER_WALK;
    }

    void tell(Graph g, Probe.Event event, @Nullable Node node, @Nullable Object detail) {
        stopAwaiting(g);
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

    /**
     * Tells of a run. If a probe then asks for the body's line, this sends the body's first use of the engine the slow
     * way, to {@link #catchesBody}. So the hot path needs no test for it.
     */
    void starting(Graph g, Node node) {
        tell(g, Probe.Event.STARTING, node, changedInput(g, node));
        SourcePlace place = node.extras == null ? null : node.extras.place;
        if (place != null && place.awaitsBody && affordsWalk()) {
            place.awaitsBody = false;
            awaited = place;
            g.thread = null;
        }
    }

    /** If the graph has no thread only so as to learn a body's line, notes that and gives the thread back. */
    boolean catchesBody(Graph g) {
        SourcePlace place = awaited;
        if (place != null) {
            stopAwaiting(g);
            place.noteBody();
        }
        return place != null;
    }

    private void stopAwaiting(Graph g) {
        if (awaited != null) {
            g.thread = Thread.currentThread();
            awaited = null;
        }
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
