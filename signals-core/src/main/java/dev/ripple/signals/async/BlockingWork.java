package dev.ripple.signals.async;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs blocking work on an executor, so that it can be interrupted. */
final class BlockingWork {
    static final Executor DAEMONS = daemons();

    private static final int MOST_THREADS = 64;
    private static final int IDLE_SECONDS = 5;

    private BlockingWork() {}

    private static Executor daemons() {
        var started = new AtomicInteger();
        var pool = new ThreadPoolExecutor(
                MOST_THREADS, MOST_THREADS, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                    var thread = new Thread(work, "ripple-load-" + started.incrementAndGet());
                    thread.setDaemon(true);
                    return thread;
                });
        pool.allowCoreThreadTimeOut(true);
        return pool::execute; // Nobody can shut a shared pool down through this.
    }

    /** Returns the future of the work's result. Cancelling that interrupts the work, and does not wait for it. */
    static <T> CompletableFuture<T> submit(Executor executor, Callable<T> work) {
        var result = new CompletableFuture<T>();
        Runnable stop = start(executor, result, work);
        var unused = result.whenComplete((value, error) -> {
            if (result.isCancelled()) {
                stop.run();
            }
        });
        return result;
    }

    /**
     * Starts work that completes {@code result} as it ends, and returns what interrupts it. Work that is still queued
     * then never starts, and its result is cancelled.
     */
    static <T> Runnable start(Executor executor, CompletableFuture<T> result, Callable<T> work) {
        var taken = new AtomicBoolean();
        var task = new FutureTask<>(() -> {
            try {
                return !taken.getAndSet(true) && result.complete(work.call());
            } catch (Throwable thrown) {
                return result.completeExceptionally(thrown);
            }
        });
        executor.execute(() -> {
            task.run();
            if (task.isCancelled()) {
                Thread.interrupted(); // Not every executor keeps one task's interrupt from the next.
            }
        });
        return () -> {
            if (!taken.getAndSet(true)) {
                result.cancel(false);
            }
            task.cancel(true);
        };
    }
}
