package dev.ripple.signals.async;

import dev.ripple.signals.Signal;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The recipe for a {@link Resource}. Each step returns a new recipe that wraps the steps before it: a time-out before
 * a retry limits each attempt, and one after it limits them all together.
 *
 * <pre>{@code
 * Resource<Quote> quote = Loader.of(symbol, market::fetch)
 *         .timeout(Duration.ofSeconds(2))
 *         .retry(Retry.backoff(3, Duration.ofMillis(100)))
 *         .start();
 * }</pre>
 *
 * @param <K> the type of the key
 * @param <T> the type of the result
 */
public final class Loader<K extends @Nullable Object, T> {
    private final Signal<K> key;
    private final LoadJob<K, T> job;

    private Loader(Signal<K> key, LoadJob<K, T> job) {
        this.key = Objects.requireNonNull(key, "key");
        this.job = job;
    }

    /** Work that may block and throw. It runs on another thread, so it must not read signals. */
    @FunctionalInterface
    public interface Blocking<K extends @Nullable Object, T> {
        /** Returns the result for {@code key}. */
        T load(K key) throws Exception;
    }

    /** {@link Blocking} work that reports its progress. */
    @FunctionalInterface
    public interface BlockingWithProgress<K extends @Nullable Object, T> {
        /** Returns the result for {@code key}, and meanwhile gives {@code progress} fractions from 0 to 1. */
        T load(K key, DoubleConsumer progress) throws Exception;
    }

    /** Returns the recipe of {@link Resource#of}. */
    public static <K extends @Nullable Object, T> Loader<K, T> of(
            Signal<K> key, Function<K, CompletableFuture<T>> load) {
        Objects.requireNonNull(load, "load");
        return withProgress(key, (current, progress) -> load.apply(current));
    }

    /** Returns a recipe whose load is also given where to report fractions from 0 to 1, from any thread and at any rate. */
    public static <K extends @Nullable Object, T> Loader<K, T> withProgress(
            Signal<K> key, BiFunction<K, DoubleConsumer, CompletableFuture<T>> load) {
        return new Loader<>(key, new FutureJob<>(Objects.requireNonNull(load, "load")));
    }

    /** Returns the recipe of {@link Resource#blocking}. */
    public static <K extends @Nullable Object, T> Loader<K, T> blocking(
            Signal<K> key, Executor executor, Blocking<K, T> work) {
        Objects.requireNonNull(work, "work");
        return blockingWithProgress(key, executor, (current, progress) -> work.load(current));
    }

    /** Returns a recipe for blocking work that reports its progress. */
    public static <K extends @Nullable Object, T> Loader<K, T> blockingWithProgress(
            Signal<K> key, Executor executor, BlockingWithProgress<K, T> work) {
        Objects.requireNonNull(executor, "executor");
        Objects.requireNonNull(work, "work");
        return withProgress(
                key, (current, progress) -> BlockingWork.submit(executor, () -> work.load(current, progress)));
    }

    /** Returns a shared executor of up to 64 threads, which end when idle and never keep the JVM alive. */
    public static Executor daemonThreads() {
        return BlockingWork.DAEMONS;
    }

    /** Cancels a load that takes longer than {@code limit}, and fails it with a {@code TimeoutException}. */
    public Loader<K, T> timeout(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("A time-out must be longer than zero, but it was " + limit + ".");
        }
        return new Loader<>(key, job.limitedTo(limit));
    }

    /** Tries a load that fails with an exception again, as {@code policy} says. Meanwhile the resource stays loading. */
    public Loader<K, T> retry(Retry policy) {
        return new Loader<>(key, new RetriedJob<>(job, Objects.requireNonNull(policy, "policy")));
    }

    /** Makes the result of a load that fails with an exception what {@code substitute} returns. It may throw instead. */
    public Loader<K, T> fallback(Function<? super Exception, ? extends T> substitute) {
        return new Loader<>(key, job.orElse(Objects.requireNonNull(substitute, "substitute")));
    }

    /** Starts a resource, which the running effect, scope or computed owns. */
    public Resource<T> start() {
        return new KeyedResource<>(key, job);
    }
}
