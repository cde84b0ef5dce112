package dev.ripple.signals;

import dev.ripple.signals.engine.Confinement;
import dev.ripple.signals.engine.Family;
import dev.ripple.signals.engine.Flush;
import dev.ripple.signals.engine.Graph;
import dev.ripple.signals.engine.HandOver;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.Inspection;
import dev.ripple.signals.engine.Transaction;
import dev.ripple.signals.engine.ValueNode;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Changes how the current thread's reads and writes take effect, for the length of a block. */
public final class Signals {
    private Signals() {}

    /**
     * Runs {@code block} and holds back effects until the outermost batch ends. Reads inside see the writes at once. If
     * the block throws, its writes stay and their effects run. Posts are held back too, and arrive as one batch.
     */
    public static void batch(Runnable block) {
        Flush.batch(Confinement.current(), block);
    }

    /**
     * Runs {@code block} as a batch. If it throws, its writes and formulas are undone and no effect runs for them.
     * Objects changed in place and the world outside the graph are not restored.
     */
    public static void transaction(Runnable block) {
        Transaction.run(Confinement.current(), block);
    }

    /**
     * Builds and evaluates a model on this thread, for another. The signals, effects and timers that {@code build}
     * brings to life form a graph of their own. The first thread to use any of them afterwards takes over all, in
     * constant time, and they can then read its signals. Posts and timers wait until then.
     *
     * <pre>{@code
     * CompletableFuture.supplyAsync(() -> Signals.handOver(() -> load(file))).thenAcceptAsync(this::show, uiThread);
     * }</pre>
     */
    public static <T extends @Nullable Object> T handOver(Supplier<T> build) {
        return HandOver.build(HandOverScheduler::new, build);
    }

    /**
     * Returns a function that shares one signal for each key while it is in use: while you refer to it, a computed that
     * you refer to has read it, or an effect depends on it. After that it is forgotten, and made anew when asked for.
     *
     * <pre>{@code
     * Function<String, Signal<Double>> totalOf = Signals.family(tag -> Signal.computed(() -> sum(tag)));
     * }</pre>
     *
     * @param factory makes a key's signal, untracked. No caller owns that signal, so whatever needs an owner, such as a
     *     resource, must be created inside a computed.
     */
    public static <K extends @Nullable Object, S> Function<K, S> family(Function<? super K, ? extends S> factory) {
        Objects.requireNonNull(factory, "factory");
        return new Family<K, S>(key -> createUnowned(key, factory), Signals::nodeOf);
    }

    private static <K extends @Nullable Object, S> S createUnowned(K key, Function<? super K, ? extends S> factory) {
        var created = new ArrayList<S>(1);
        OwnerScope scope = OwnerScope.detached().open(() -> runUntracked(() -> created.add(factory.apply(key))));
        if (!scope.isEmpty()) {
            scope.close();
            throw new IllegalStateException(
                    "The family's function started an effect, a resource or the like for " + key
                            + ", which nothing would ever close. Create it inside a computed, which closes it when unobserved.");
        }
        return created.get(0);
    }

    private static @Nullable ValueNode nodeOf(Object member) {
        Object behind = member instanceof Trigger trigger ? trigger.signal : member;
        return behind instanceof Signal<?> signal ? Inspection.nodeOf(signal, signal::node) : null;
    }

    /**
     * Tells whether this thread is outside every batch, flush and computed, so that a write would run its effects at
     * once. A scheduler that finds otherwise when it starts a task is being run by a nested event loop.
     */
    public static boolean isIdle() {
        return Hooks.isIdle();
    }

    /** Returns what {@code block} returns, without making the running computed or effect depend on what it reads. */
    public static <T extends @Nullable Object> T untracked(Supplier<T> block) {
        Graph g = Confinement.current();
        int cursor = g.pauseTracking();
        try {
            return block.get();
        } finally {
            g.resumeTracking(cursor);
        }
    }

    /**
     * Runs foreign code, such as a toolkit's listeners, with no reader and no owner: nothing depends on what it reads,
     * and what it creates outlives the running effect. Inside a computed it is only untracked, and must stay pure.
     */
    public static void runIsolated(Runnable block) {
        Hooks.runIsolated(block);
    }

    /** Runs {@code block} as {@link #untracked} does, for code with no result. */
    public static void runUntracked(Runnable block) {
        Graph g = Confinement.current();
        int cursor = g.pauseTracking();
        try {
            block.run();
        } finally {
            g.resumeTracking(cursor);
        }
    }
}
