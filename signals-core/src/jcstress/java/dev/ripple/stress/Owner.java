package dev.ripple.stress;

import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Plays the thread that owns a model. Its graph is one that can be handed over, since jcstress chooses which threads
 * set a test up, run it and judge it.
 */
final class Owner implements Scheduler {
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

    /** Returns the value, or -1 if another thread owns the signal. */
    static int readOrRefusal(Signal<Integer> signal) {
        try {
            return signal.get();
        } catch (ForeignThreadException refused) {
            return -1;
        }
    }

    /** Runs {@code work} with this as the scheduler, and then the tasks that have arrived. */
    void live(Runnable work) {
        Signals.handOver(() -> {
            Scheduler.install(this);
            work.run();
            runTasks();
            return this;
        });
    }

    /** A post for which no task was queued never arrives. */
    void runTasks() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    @Override
    public long nanoTime() {
        return 0;
    }

    @Override
    public Timer schedule(Duration delay, Runnable task) {
        throw new UnsupportedOperationException("These tests start no timers.");
    }
}
