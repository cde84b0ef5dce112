package dev.ripple.signals;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Changes how the current thread's reads and writes take effect, for the length of a block. */
public final class Signals {
    private Signals() {}

    /**
     * Runs {@code block} and holds back effects until the outermost batch ends. Reads inside see the writes at once. If
     * the block throws, its writes stay and their effects run.
     */
    public static void batch(Runnable block) {
        Flush.batch(Threads.current(), block);
    }

    /**
     * Runs {@code block} as a batch. If it throws, its writes and formulas are undone and no effect runs for them.
     * Objects changed in place and the world outside the graph are not restored.
     */
    public static void transaction(Runnable block) {
        Graph g = Threads.current();
        // A computed cannot write, so there would be nothing to undo.
        Flush.batch(g, g.depth > 0 ? block : () -> Transaction.run(g, block));
    }

    /** Returns what {@code block} returns, without making the running computed or effect depend on what it reads. */
    public static <T extends @Nullable Object> T untracked(Supplier<T> block) {
        Node reader = Threads.current().suspendTracking();
        try {
            return block.get();
        } finally {
            Graph.resumeTracking(reader);
        }
    }

    /** Runs {@code block} as {@link #untracked} does, for code with no result. */
    public static void runUntracked(Runnable block) {
        Node reader = Threads.current().suspendTracking();
        try {
            block.run();
        } finally {
            Graph.resumeTracking(reader);
        }
    }
}
