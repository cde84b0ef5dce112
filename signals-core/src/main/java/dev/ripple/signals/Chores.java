package dev.ripple.signals;

import static dev.ripple.signals.Flags.DIRTY;
import static dev.ripple.signals.Flags.FAILED;
import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.OBSERVED;

import java.util.ArrayDeque;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** The work that comes up inside a read but would break its purity, and so waits until the read is over. */
final class Chores {
    /** Counts the isolated callbacks that are running. An effect may be in mid-run beneath them. */
    int holds;

    private final Graph graph;
    private boolean expired;
    private boolean indexOutdated;
    private final ArrayList<Node> forgotten = new ArrayList<>();
    private final NodeStack recovered = new NodeStack();
    private final ArrayDeque<Lifetime> closing = new ArrayDeque<>();
    private final ArrayDeque<Runnable> tasks = new ArrayDeque<>();

    Chores(Graph graph) {
        this.graph = graph;
    }

    /** Notes that a source was polled, so that the next read does not trust what this one found. */
    void expire() {
        expired = true;
        graph.choresPending = true;
    }

    /** Notes a result that serves this read only. Keeping it that long keeps the read linear and free of glitches. */
    void forget(Node node) {
        forgotten.add(node);
        renewIndex();
    }

    /** Notes a node that has got past a JVM error. No write may be coming to wake the effects that met it. */
    void recovered(Node node) {
        recovered.push(node);
        expire();
    }

    void renewIndex() {
        indexOutdated = true;
        expire();
    }

    void close(@Nullable Lifetime lifetime) {
        if (lifetime != null) {
            closing.add(lifetime);
            graph.choresPending = true;
        }
    }

    void add(Runnable task) {
        tasks.add(task);
        graph.choresPending = true;
    }

    /** Must be called in a batch, outside any computed. Users' code waits until no effect is in mid-run. */
    void run(Graph g) {
        run(g, null);
    }

    /** Runs the chores of an effect's turn, offering failures to its handlers. Returns whether all went well. */
    boolean run(Graph g, @Nullable Lifetime handlers) {
        boolean succeeded = true;
        dropExpiredResults(g);
        while (g.reader == null && holds == 0) {
            // Closing comes first, so that what a superseded run created never starts.
            Lifetime lifetime = closing.poll();
            Runnable task = lifetime != null ? lifetime::close : tasks.poll();
            if (task == null) {
                break;
            }
            Throwable failure = g.runIsolated(task);
            if (failure != null) {
                succeeded = false;
                g.failures.add(Lifetime.handle(g, handlers, failure));
            }
            dropExpiredResults(g);
        }
        graph.choresPending = !closing.isEmpty() || !tasks.isEmpty();
        return succeeded;
    }

    private void dropExpiredResults(Graph g) {
        if (!expired) {
            return;
        }
        g.cycles.abandon(this);
        while (!recovered.isEmpty()) {
            Push.markReaders(g, recovered.pop());
        }
        if (!forgotten.isEmpty()) {
            for (Node node : forgotten) {
                if (node.has(FORMULA)) {
                    node.flags |= DIRTY;
                    Push.markQuietly(node);
                }
                if (node.has(OBSERVED) && node.has(FAILED) && node.extras().failure instanceof Error) {
                    g.feedback.suspect(g, node);
                }
            }
            Push.reopen(forgotten);
            Claims.disownRefused(g, forgotten);
            forgotten.clear();
        }
        if (indexOutdated) {
            indexOutdated = false;
            g.index.reset(g);
        }
        expired = false;
        g.clock++;
    }
}
