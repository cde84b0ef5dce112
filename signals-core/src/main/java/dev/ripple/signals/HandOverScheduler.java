package dev.ripple.signals;

import dev.ripple.signals.engine.Graph;
import dev.ripple.signals.engine.HandOver;
import dev.ripple.signals.engine.Posts;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The scheduler of a model that is built to be handed over. It holds tasks, and then passes them to the new thread's.
 * Its time stands still until then, as the two threads' clocks have nothing to do with each other.
 */
final class HandOverScheduler implements Scheduler {
    private final Graph graph;
    private @Nullable Scheduler adopter;
    /** The adopter's reading when it took over. */
    private long origin;

    private boolean wakeUpQueued;

    HandOverScheduler(Graph graph) {
        this.graph = graph;
    }

    /** Returns the new thread's scheduler, once there is one. */
    private @Nullable Scheduler adopter() {
        Graph home = HandOver.home(graph);
        if (adopter == null && home != graph) {
            Scheduler found = Contract.findScheduler(home);
            origin = found == null ? 0 : found.nanoTime();
            adopter = found;
        }
        return adopter;
    }

    @Override
    public long nanoTime() {
        Scheduler target = adopter();
        if (target != null) {
            return target.nanoTime() - origin;
        }
        if (!wakeUpQueued) {
            wakeUpQueued = true;
            execute(this::adopter); // Starts the clock on arrival, not at the next reading.
        }
        return 0;
    }

    @Override
    public Instant now() {
        Scheduler target = adopter();
        return target == null ? Instant.now() : target.now();
    }

    @Override
    public void execute(Runnable task) {
        Posts.appendTask(graph, Contract.INSTANCE, task);
    }

    @Override
    public Timer schedule(Duration delay, Runnable task) {
        Scheduler target = adopter();
        if (target != null) {
            return target.schedule(delay, task);
        }
        if (HandOver.home(graph) != graph) {
            return Contract.requireScheduler(HandOver.home(graph)).schedule(delay, task);
        }
        var held = new HeldTimer(delay, task);
        execute(held);
        return held;
    }

    /** Starts when it reaches the new thread. */
    private final class HeldTimer implements Timer, Runnable {
        private final Duration delay;
        private @Nullable Runnable task;
        private Timer started = () -> {};

        HeldTimer(Duration delay, Runnable task) {
            this.delay = delay;
            this.task = task;
        }

        @Override
        public void run() {
            if (task != null) {
                started = schedule(delay, task);
            }
        }

        @Override
        public void cancel() {
            task = null;
            started.cancel();
        }
    }
}
