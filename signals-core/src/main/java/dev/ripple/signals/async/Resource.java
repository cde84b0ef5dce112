package dev.ripple.signals.async;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.Handle;
import dev.ripple.signals.Signal;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value that is loaded in the background, and again whenever its key changes. A new load cancels the one before,
 * whose result is then never shown. Results arrive through the thread's scheduler. {@link Loader} adds retries,
 * time-outs, fallbacks and progress.
 *
 * <p>A resource loads from its creation until it or its owner is closed, observed or not. Created on a thread with no
 * scheduler, it starts when it is first read, and that read throws if its thread has none either. The computed or effect
 * that creates a resource may not read it, as each result would make it create another.
 *
 * @param <T> the type of the result
 */
public interface Resource<T> extends Handle {
    /**
     * Starts a resource that calls {@code load}, on this thread and untracked, for each value of {@code key}. It cancels
     * a future that it no longer needs, so return a {@linkplain CompletableFuture#copy copy} of a shared one.
     */
    static <K extends @Nullable Object, T> Resource<T> of(Signal<K> key, Function<K, CompletableFuture<T>> load) {
        return Loader.of(key, load).start();
    }

    /**
     * Starts a resource that runs {@code work} on {@code executor} for each value of {@code key}, and interrupts work
     * that it no longer needs.
     *
     * @see Loader#daemonThreads
     */
    static <K extends @Nullable Object, T> Resource<T> blocking(
            Signal<K> key, Executor executor, Loader.Blocking<K, T> work) {
        return Loader.blocking(key, executor, work).start();
    }

    /** Returns the state of the current key's load. It turns to loading in the same step as the key changes. */
    Signal<LoadState<T>> state();

    /** Returns the {@linkplain LoadState#value value} of the state: the result or, while loading, the one before. */
    Signal<Optional<T>> value();

    /** Returns whether a load, or a pause before its retry, is under way. */
    BooleanSignal loading();

    /** Returns why the current key's load failed, if it did. */
    Signal<Optional<Throwable>> error();

    /** Returns what the current attempt last reported, from 0 to 1. It is 0 at first, and 1 when the result is ready. */
    DoubleSignal progress();

    /** Loads the current key again, in place of any load under way. It does nothing once the resource is closed. */
    void reload();

    /**
     * Cancels the load under way, with its retries, and fails it with a {@link
     * java.util.concurrent.CancellationException}. The next key or {@link #reload} loads as usual. With no load under
     * way, this does nothing.
     */
    void cancel();

    /** Names this resource's signals after {@code name}, and returns it. */
    Resource<T> named(String name);

    /** Stops following the key. A load under way fails as by {@link #cancel}, and the state then stays as it is. */
    @Override
    void close();
}
