package dev.ripple.signals.async;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs blocking work behind a future whose cancellation interrupts it. */
final class Workers {
    static final Executor DAEMONS = daemons();

    private static final int MOST_THREADS = 64;
    private static final int IDLE_SECONDS = 5;

    private Workers() {}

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

    static <T> CompletableFuture<T> submit(Executor executor, Callable<T> work) {
        var result = new CompletableFuture<T>();
        var task = new FutureTask<>(() -> {
            try {
                return result.complete(work.call());
            } catch (Throwable thrown) {
                return result.completeExceptionally(thrown);
            }
        });
        var unused = result.whenComplete((value, error) -> {
            if (result.isCancelled()) {
                task.cancel(true);
            }
        });
        executor.execute(() -> {
            task.run();
            if (task.isCancelled()) {
                Thread.interrupted(); // Not every executor keeps one task's interrupt from the next.
            }
        });
        return result;
    }
}
