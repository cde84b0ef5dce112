package dev.ripple.signals.async;

import dev.ripple.signals.engine.Cause;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Brings a future's result and progress from whatever thread has them to the scheduler's. */
record FutureJob<K extends @Nullable Object, T>(BiFunction<K, DoubleConsumer, CompletableFuture<T>> load)
        implements LoadJob<K, T> {
    @Override
    public Runnable start(Context<K> context, Consumer<LoadState<T>> done) {
        var attempt = new Attempt<>(context, done);
        CompletableFuture<T> future = call(context.key(), attempt::report);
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
        private final Context<?> context;
        private final Consumer<LoadState<T>> done;
        private final Cause cause = Cause.current();
        private volatile boolean over;

        Attempt(Context<?> context, Consumer<LoadState<T>> done) {
            this.context = context;
            this.done = done;
        }

        /** Shares a lock with {@link #end}, so that no report lands on the next attempt. */
        synchronized void report(double fraction) {
            if (!over) {
                Futures.report(context.progress(), fraction);
            }
        }

        synchronized void end() {
            over = true;
        }

        void complete(T result, @Nullable Throwable error) {
            if (over) {
                return;
            }
            context.scheduler().execute(() -> {
                if (!over) {
                    end();
                    cause.run(() -> done.accept(
                            error == null ? new LoadState.Ready<>(result) : LoadJob.failed(Futures.unwrap(error))));
                }
            });
        }
    }
}
