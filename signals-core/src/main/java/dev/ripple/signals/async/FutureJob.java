package dev.ripple.signals.async;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Brings a future's result and progress from whatever thread has them to the scheduler's. */
record FutureJob<K extends @Nullable Object, T>(BiFunction<K, DoubleConsumer, CompletableFuture<T>> load)
        implements Job<K, T> {
    @Override
    public Runnable start(Order<K> order, Consumer<LoadState<T>> done) {
        var attempt = new Attempt<>(order, done);
        CompletableFuture<T> future = call(order.key(), attempt::report);
        var unused = future.whenComplete(attempt::complete);
        return () -> {
            attempt.end();
            if (!future.isDone()) {
                future.cancel(true);
            }
        };
    }

    private CompletableFuture<T> call(K key, DoubleConsumer progress) {
        try {
            // A minimal stage refuses to be cancelled. Any other future converts to itself.
            return Objects.requireNonNull(
                            load.apply(key, progress),
                            "A load returned null. Return a future, such as CompletableFuture.completedFuture(value).")
                    .toCompletableFuture();
        } catch (Throwable thrown) {
            return CompletableFuture.failedFuture(thrown);
        }
    }

    private static final class Attempt<T> {
        private final Order<?> order;
        private final Consumer<LoadState<T>> done;
        private volatile boolean over;

        Attempt(Order<?> order, Consumer<LoadState<T>> done) {
            this.order = order;
            this.done = done;
        }

        /** Shares a lock with {@link #end}, so that no report lands on the next attempt. */
        synchronized void report(double fraction) {
            if (!over && !Double.isNaN(fraction)) {
                order.progress().post(Math.max(0, Math.min(1, fraction)));
            }
        }

        synchronized void end() {
            over = true;
        }

        void complete(T result, @Nullable Throwable error) {
            if (over) {
                return;
            }
            order.scheduler().execute(() -> {
                if (!over) {
                    end();
                    done.accept(error == null ? new LoadState.Ready<>(result) : Job.failed(unwrap(error)));
                }
            });
        }

        private static Throwable unwrap(Throwable error) {
            return error instanceof CompletionException ? Objects.requireNonNullElse(error.getCause(), error) : error;
        }
    }
}
