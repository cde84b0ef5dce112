package dev.ripple.signals;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What other threads have sent to a graph. One task on its scheduler applies it all, in order, as one batch. */
final class Inbox {
    private static final long LINGER_NANOS = 50_000;

    private final Graph graph;
    private List<Runnable> letters = new ArrayList<>();
    /** Each Var's last letter, if that is a value. Replacing its content needs no lock. */
    private volatile ConcurrentHashMap<Node, Letter.Value> replaceable = new ConcurrentHashMap<>();
    /** The newest of those, which spares a lone fast writer the look-up. */
    private volatile Letter.@Nullable Value latest;
    /** The scheduler that holds the task. */
    private @Nullable Scheduler queuedOn;
    /** Where letters go since another graph adopted this one. */
    private @Nullable Inbox successor;

    Inbox(Graph graph) {
        this.graph = graph;
    }

    /** Puts a value in the place of the Var's waiting one, and returns false if none waits. */
    boolean replace(Node addressee, @Nullable Object value) {
        Letter.Value waiting = latest;
        if (waiting == null || waiting.addressee != addressee) {
            waiting = replaceable.get(addressee);
        }
        return waiting != null && waiting.replace(value);
    }

    /** Throws unless letters can reach the graph, now or once it has been handed over. */
    void requireReachable(Node addressee) {
        if (graph.relay == null && graph.schedulers.find() == null) {
            throw graph.schedulers.missing("take a post to '" + addressee + "'");
        }
    }

    /** Adds letters or tasks, so that the graph gets all in one batch. */
    synchronized void add(List<? extends Runnable> sent) {
        if (successor != null) {
            successor.add(sent);
            return;
        }
        queueTask();
        for (Runnable item : sent) {
            if (item instanceof Letter.Value letter) {
                if (replace(letter.addressee, letter.content())) {
                    continue;
                }
                replaceable.put(letter.addressee, letter);
                latest = letter;
            } else if (item instanceof Letter letter) {
                replaceable.remove(letter.addressee);
                latest = null;
            }
            letters.add(item);
        }
    }

    private void queueTask() {
        Scheduler scheduler = graph.schedulers.find();
        if (scheduler != queuedOn && scheduler != null && scheduler != graph.relay) {
            scheduler.execute(this::deliver);
            queuedOn = scheduler;
        }
    }

    /** Follows a change of scheduler, which may have taken the task with it. */
    synchronized void reschedule() {
        startAfresh();
        if (!letters.isEmpty()) {
            queueTask();
        }
    }

    synchronized void forwardTo(Inbox adopter) {
        successor = adopter;
        List<Runnable> waiting = takeAll();
        if (!waiting.isEmpty()) {
            adopter.add(waiting);
        }
    }

    private synchronized List<Runnable> takeAll() {
        List<Runnable> taken = letters;
        letters = new ArrayList<>();
        startAfresh();
        return taken;
    }

    /** Sends the next post the slow way, which queues a task. */
    private void startAfresh() {
        replaceable = new ConcurrentHashMap<>();
        latest = null;
        queuedOn = null;
    }

    /**
     * Lets a writer that is outrunning this thread go on for a moment. Taking its letter at once would send its next
     * post the slow way, with a lock and a wake-up, only to run the effects for a value that is already old.
     */
    private void lingerForFastWriter() {
        Letter.Value waiting = latest;
        if (waiting != null && waiting.wasReplacedByAnotherThread()) {
            long end = System.nanoTime() + LINGER_NANOS;
            while (System.nanoTime() - end < 0) {
                Thread.onSpinWait();
            }
        }
    }

    private void deliver() {
        lingerForFastWriter();
        List<Runnable> taken = takeAll();
        Graph g = Threads.require(graph, "deliver", "posts");
        Flush.batch(g, () -> taken.forEach(letter -> g.failures.add(g.runIsolated(letter))));
    }
}
