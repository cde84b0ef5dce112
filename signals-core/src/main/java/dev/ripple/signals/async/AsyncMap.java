package dev.ripple.signals.async;

import static java.util.Objects.requireNonNull;

import dev.ripple.signals.events.Events;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Maps events in the background, a few at a time, and emits the results in the events' order. A failure is an error in
 * its event's place. While all places are taken, sources that can wait do so, and the events of others are queued.
 */
public final class AsyncMap {
    private AsyncMap() {}

    /**
     * Returns the results of the futures that {@code start} makes, on the graph's thread. They are cancelled when the
     * stream loses its last consumer.
     *
     * @param concurrency how many events may be under way or waiting for an earlier one's result
     */
    public static <T extends @Nullable Object, R> Events<R> of(
            Events<T> events, int concurrency, Function<? super T, CompletableFuture<R>> start) {
        requireNonNull(start, "start");
        if (concurrency < 1) {
            throw new IllegalArgumentException("The concurrency must be at least 1, but it was " + concurrency + ".");
        }
        var job = new FutureJob<T, R>((event, progress) -> start.apply(event));
        return events.<R>relay(out -> new AsyncMapOperator<T, R>(job, concurrency, out));
    }

    /** Returns the results of running {@code work} on {@code executor}. Work that is no longer needed is interrupted. */
    public static <T extends @Nullable Object, R> Events<R> blocking(
            Events<T> events, int concurrency, Executor executor, Loader.Blocking<T, R> work) {
        requireNonNull(executor, "executor");
        requireNonNull(work, "work");
        return AsyncMap.<T, R>of(events, concurrency, event -> BlockingWork.submit(executor, () -> work.load(event)));
    }
}
