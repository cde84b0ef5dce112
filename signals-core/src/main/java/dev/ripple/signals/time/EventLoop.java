package dev.ripple.signals.time;

import dev.ripple.signals.Handle;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.internal.Timers;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BooleanSupplier;

/**
 * The scheduler of a program with no UI: one thread that runs posts, timers and background results in real time. What
 * a task throws goes to the thread's uncaught exception handler, and the loop goes on.
 */
public final class EventLoop implements Scheduler, Handle {
    private final TaskQueue tasks = new TaskQueue();
    private final Timers<Runnable> timers = new Timers<>();
    private final long origin = System.nanoTime();
    private final Thread thread;
    private final boolean ownsThread;

    private Runnable uninstall = () -> {};
    private boolean running;

    private EventLoop() {
        thread = Thread.currentThread();
        ownsThread = false;
    }

    private EventLoop(String threadName) {
        thread = new Thread(this::live, threadName);
        thread.setDaemon(true);
        ownsThread = true;
    }

    /** Makes a new loop this thread's scheduler until it is closed. Its tasks wait for {@link #run} or {@link #runUntil}. */
    public static EventLoop install() {
        var loop = new EventLoop();
        loop.becomeCurrent();
        return loop;
    }

    /** Starts a loop on a new daemon thread, which does not keep the JVM alive. Give it work with {@link #execute}. */
    public static EventLoop start(String threadName) {
        var loop = new EventLoop(threadName);
        loop.thread.start();
        return loop;
    }

    private void becomeCurrent() {
        Scope installation = Scheduler.install(this);
        uninstall = installation::close;
    }

    private void live() {
        becomeCurrent();
        try {
            run();
        } catch (InterruptedException interrupted) {
            thread.interrupt();
        } finally {
            close(); // However the thread ends, later posts must fail rather than wait for ever.
        }
    }

    /** Runs tasks and timers until the loop is closed. */
    public void run() throws InterruptedException {
        runUntil(() -> false);
    }

    /**
     * Runs tasks and timers until {@code done}, which is asked first and after each of them, is true or the loop is
     * closed.
     *
     * @throws IllegalStateException on another thread, or inside a task, a batch, an effect or a computed
     */
    public void runUntil(BooleanSupplier done) throws InterruptedException {
        requireOwnThread("run it");
        if (running || !Signals.isIdle()) {
            throw new IllegalStateException("An event loop cannot be run inside one of its tasks, a batch, an effect or"
                    + " a computed: nothing would update until that ends. Run it from plain code.");
        }
        running = true;
        try {
            for (boolean timersTurn = false; !tasks.isClosed() && !done.getAsBoolean(); timersTurn = !timersTurn) {
                runNext(timersTurn);
            }
        } finally {
            running = false;
            if (tasks.isClosed()) {
                finish();
            }
        }
    }

    /** Timers and tasks take turns, so that a flood of either cannot starve the other. */
    private void runNext(boolean timersTurn) throws InterruptedException {
        long wait = timers.nextTime() - nanoTime();
        Runnable task = timersTurn && wait <= 0 ? timers.takeNext() : tasks.poll(wait);
        if (task != null) {
            runReporting(task);
        }
    }

    private void runReporting(Runnable task) {
        try {
            Signals.runIsolated(task);
        } catch (Throwable failure) {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
        }
    }

    @Override
    public long nanoTime() {
        return System.nanoTime() - origin;
    }

    /**
     * {@inheritDoc}
     *
     * @throws RejectedExecutionException if another thread calls this after the loop was closed
     */
    @Override
    public void execute(Runnable task) {
        // The last tasks may well queue more. Like timers, those are dropped rather than made to fail.
        if (!tasks.offer(Objects.requireNonNull(task, "task")) && Thread.currentThread() != thread) {
            throw new RejectedExecutionException(
                    "The event loop of thread '" + thread.getName() + "' is closed, so it takes no more tasks.");
        }
    }

    @Override
    public Timer schedule(Duration delay, Runnable task) {
        requireOwnThread("start a timer");
        Timer timer = timers.add(nanoTime(), delay, task);
        return () -> {
            requireOwnThread("cancel a timer");
            timer.cancel();
        };
    }

    /**
     * Ends the loop once it has run the tasks and posts that are already queued, and drops its timers. Any thread may
     * call this. If the loop was {@linkplain #start started} on a thread of its own, others wait for that to end.
     */
    @Override
    public void close() {
        tasks.close();
        if (Thread.currentThread() == thread) {
            if (!running) {
                finish();
            }
        } else if (ownsThread) {
            try {
                thread.join();
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void finish() {
        running = true;
        tasks.takeAll().forEach(this::runReporting);
        running = false;
        timers.clear();
        uninstall.run();
    }

    private void requireOwnThread(String action) {
        if (Thread.currentThread() != thread) {
            throw new IllegalStateException("The event loop belongs to thread '" + thread.getName() + "', so thread '"
                    + Thread.currentThread().getName() + "' cannot " + action + ". Send it a task with execute.");
        }
    }
}
