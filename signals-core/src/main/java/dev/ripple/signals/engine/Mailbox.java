package dev.ripple.signals.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What other threads have sent to a graph, under one lock. One task on its scheduler applies it all, in order, as one batch. */
final class Mailbox {
    private final Graph graph;
    private List<PostedWrite> waiting = new ArrayList<>();

    /** Each Var's last post, if a later one may replace it. */
    private Map<ValueNode, PostedWrite> replaceable = new HashMap<>();

    /** The scheduler that holds the task. */
    private @Nullable Executor queuedOn;

    /** Where posts go since another graph adopted this one. */
    private @Nullable Mailbox successor;

    /** Finds the scheduler. It comes with the first post. */
    private @Nullable Vocabulary vocabulary;

    Mailbox(Graph graph) {
        this.graph = graph;
    }

    Mailbox home() {
        return HandOver.home(graph).mailbox;
    }

    /** Throws unless posts can reach the graph, now or once it has been handed over. */
    void requireReachable(ValueNode target) {
        SchedulerStack schedulers = SchedulerStack.of(graph);
        if (schedulers.find(target.vocabulary()) == null) {
            throw schedulers.missing("take a post to '" + target.name() + "'");
        }
    }

    /** Adds posts, so that the graph gets all in one batch. */
    synchronized void add(Vocabulary vocabulary, List<PostedWrite> posts) {
        if (successor != null) {
            successor.add(vocabulary, posts);
            return;
        }
        this.vocabulary = vocabulary;
        queueTask();
        for (PostedWrite post : posts) {
            if (post.target == null) {
                waiting.add(post);
            } else {
                addWrite(post, post.target);
            }
        }
    }

    private void addWrite(PostedWrite post, ValueNode target) {
        PostedWrite last = post.replaces ? replaceable.get(target) : replaceable.remove(target);
        if (last != null && post.replaces && last.origin == post.origin) {
            last.write = post.write;
            post.detour = null;
            return;
        }
        if (post.replaces) {
            replaceable.put(target, post);
        }
        waiting.add(post);
        if (target.graph.mailbox.home() != home() && (!Confinement.hasJoined(target) || isDetoured(target))) {
            post.detour = this;
            target.extras().detoured = post;
        }
    }

    private boolean isDetoured(ValueNode target) {
        return target.extras != null && target.extras.detoured != null;
    }

    private void queueTask() {
        SchedulerStack schedulers = SchedulerStack.of(graph);
        Executor scheduler = schedulers.find(Objects.requireNonNull(vocabulary));
        if (scheduler != queuedOn && scheduler != null && !schedulers.isInterim(scheduler)) {
            scheduler.execute(this::deliver);
            queuedOn = scheduler;
        }
    }

    /** Follows a change of scheduler, which may have taken the task with it. */
    synchronized void reschedule() {
        queuedOn = null;
        if (!waiting.isEmpty()) {
            queueTask();
        }
    }

    synchronized void forwardTo(Mailbox adopter) {
        successor = adopter;
        if (!waiting.isEmpty()) {
            adopter.add(Objects.requireNonNull(vocabulary), takeAll());
        }
    }

    private synchronized List<PostedWrite> takeAll() {
        List<PostedWrite> taken = waiting;
        waiting = new ArrayList<>();
        replaceable = new HashMap<>();
        queuedOn = null;
        return taken;
    }

    private void deliver() {
        Graph g = Confinement.current();
        if (g != graph && g.mailbox != home() && !HandOver.tryAdopt(g, graph)) {
            throw new IllegalStateException("A scheduler ran a task on thread '"
                    + Thread.currentThread().getName() + "'. It must run them on the thread that installed it.");
        }
        List<PostedWrite> taken = g.mailbox.takeAll(); // Taking the graph over has moved them there.
        Flush.batch(g, () -> WriteLocks.withAllLocked(taken, () -> Posts.apply(g, taken)));
    }
}
