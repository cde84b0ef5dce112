package dev.ripple.signals;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scheduler of a model that is built to be handed over. It holds tasks, and then passes them to the new thread's. */
final class Relay implements Scheduler {
    private final Graph graph;
    private @Nullable Scheduler adopter;
    /** Keeps {@link #nanoTime} from jumping when the adopter's clock takes over. */
    private long offset;

    Relay(Graph graph) {
        this.graph = graph;
    }

    /** Returns the new thread's scheduler, once there is one. */
    private @Nullable Scheduler adopter() {
        Graph home = graph.home();
        if (adopter == null && home != graph) {
            Scheduler found = home.schedulers.find();
            offset = found == null ? 0 : System.nanoTime() - found.nanoTime();
            adopter = found;
        }
        return adopter;
    }

    @Override
    public long nanoTime() {
        Scheduler target = adopter();
        return target == null ? System.nanoTime() : target.nanoTime() + offset;
    }

    @Override
    public Instant now() {
        Scheduler target = adopter();
        return target == null ? Instant.now() : target.now();
    }

    @Override
    public void execute(Runnable task) {
        graph.inbox.add(List.of(task));
    }

    @Override
    public Timer schedule(Duration delay, Runnable task) {
        Scheduler target = adopter();
        if (target != null) {
            return target.schedule(delay, task);
        }
        var held = new HeldTimer(nanoTime(), delay, task);
        execute(held);
        return held;
    }

    /** Asks for the rest of its delay when it reaches the new thread. */
    private final class HeldTimer implements Timer, Runnable {
        private final long since;
        private final Duration delay;
        private @Nullable Runnable task;
        private Timer started = () -> {};

        HeldTimer(long since, Duration delay, Runnable task) {
            this.since = since;
            this.delay = delay;
            this.task = task;
        }

        @Override
        public void run() {
            if (task != null) {
                Duration left = delay.minusNanos(nanoTime() - since);
                started = schedule(left.isNegative() ? Duration.ZERO : left, task);
            }
        }

        @Override
        public void cancel() {
            task = null;
            started.cancel();
        }
    }
}
