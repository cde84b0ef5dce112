package dev.ripple.signals.async;

import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.engine.Cause;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Loads one key. Starting, ending and cancelling all happen on the scheduler's thread. */
@FunctionalInterface
interface LoadJob<K extends @Nullable Object, T> {
    /** The key of one load, and where its result and progress go. */
    record Context<K extends @Nullable Object>(K key, Scheduler scheduler, DoubleVar progress) {}

    /**
     * Starts the load, and returns what cancels it. Unless that has run, a later task of the scheduler gives {@code
     * done} a ready or a failed state, once.
     */
    Runnable start(Context<K> context, Consumer<LoadState<T>> done);

    static <T> LoadState<T> failed(Throwable error) {
        return new LoadState.Failed<>(error, Optional.empty());
    }

    /** Returns the exception of a failed state. A JVM error is not one to recover from. */
    static @Nullable Exception recoverable(LoadState<?> state) {
        return state instanceof LoadState.Failed<?> failed && failed.error() instanceof Exception error ? error : null;
    }

    /** Returns the state of a load whose retry policy or fallback threw in turn. */
    static <T> LoadState<T> failedAgain(Throwable thrown, Exception original) {
        if (thrown != original && thrown.getCause() != original) {
            thrown.addSuppressed(original);
        }
        return failed(thrown);
    }

    default LoadJob<K, T> limitedTo(Duration limit) {
        return (context, done) -> new Runnable() {
            private final Runnable cancelLoad = start(context, this::end);
            private final Scheduler.Timer timer = context.scheduler().schedule(limit, Cause.carry(this::expire));

            private void expire() {
                end(failed(new TimeoutException("The load took longer than " + limit + ", and was cancelled.")));
            }

            private void end(LoadState<T> state) {
                run();
                done.accept(state);
            }

            @Override
            public void run() {
                timer.cancel();
                cancelLoad.run();
            }
        };
    }

    default LoadJob<K, T> orElse(Function<? super Exception, ? extends T> substitute) {
        return (context, done) -> start(context, state -> done.accept(recover(state, substitute)));
    }

    private static <T> LoadState<T> recover(LoadState<T> state, Function<? super Exception, ? extends T> substitute) {
        Exception error = recoverable(state);
        if (error == null) {
            return state;
        }
        try {
            return new LoadState.Ready<>(substitute.apply(error));
        } catch (Throwable thrown) {
            return failedAgain(thrown, error);
        }
    }
}
