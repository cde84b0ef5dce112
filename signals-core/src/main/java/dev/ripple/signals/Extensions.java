package dev.ripple.signals;

import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The hooks on which collections, events and adapters are built. An application has no need of them. */
public final class Extensions {
    private Extensions() {}

    /**
     * Returns a number that moves when a computed, untracked or for the first time, reads a signal or creates something
     * that has an owner. A container can compare it around a call for one item, and spend a computed only on those.
     */
    public static int readCount() {
        return Threads.current().contacts;
    }

    /** Returns a number above all that this thread's graph, and any graph that it has taken over, gave before. */
    public static long nextStamp() {
        return ++Threads.current().stamp;
    }

    /** Tells whether a read would make a computed or an effect depend on the signal. */
    public static boolean isTracking() {
        Node reader = Threads.current().reader;
        return reader != null && reader.cursor >= 0;
    }

    /** Returns a number that stays the same from the start of an outermost write or batch to the end of its flush. */
    public static long turn() {
        return Threads.current().turn;
    }

    /**
     * Runs {@code action} once the current {@linkplain #turn turn} is stable, or now if this thread is idle. It may be
     * called inside a computed, and a rollback does not cancel it. It is for letting go of what served only this turn.
     */
    public static void afterTurn(Runnable action) {
        Graph g = Threads.current();
        if (g.batchDepth == 0 && g.depth == 0) {
            action.run();
        } else {
            g.afterTurn.add(action);
            g.looseEnds = true;
            g.choresPending |= g.batchDepth == 0; // Ends the read with a flush.
        }
    }

    /**
     * Has {@code name} asked for a signal's name whenever that is needed, and returns the signal. It spares a model of
     * millions of signals as many strings. It may be asked on any thread, and must not use signals.
     */
    public static <S extends Signal<?>> S namedBy(S signal, Supplier<String> name) {
        signal.node().ifPresent(node -> ((Node) node).name = Objects.requireNonNull(name, "name"));
        return signal;
    }

    /**
     * Makes an effect live only as long as something other than its inputs holds it, as a binding's target does. The
     * inputs let go of the computeds that only such effects need, too, and so of all that their bodies capture. What is
     * collected that way is not closed: its cleanups never run, and its inputs notice when they next change.
     */
    public static void weaken(Effect effect) {
        var node = (Node) effect.node();
        Graph g = Threads.require(node, "weaken");
        g.weakReaders.relist(g, node, true);
        Flush.finish(g, null);
    }

    /**
     * Closes what a computed's last run created, as losing its last observer does. Its next read runs it again. This is
     * allowed inside another computed, and a transaction can undo it.
     */
    public static void release(Signal<?> computed) {
        if (computed instanceof ValueNode<?> node && node.has(Flags.OWNS)) {
            Graph g = Threads.require(node, "release");
            Transaction.retire(g, node);
            g.chores.forget(node);
            if (g.depth == 0) {
                Flush.afterRead(g);
            }
        }
    }

    /** Runs {@code action} if the open transaction is rolled back, right after that. With none open it does nothing. */
    public static void afterRollback(Runnable action) {
        Graph g = Threads.current();
        if (g.transaction != null) {
            g.transaction.afterRollback(() -> g.failures.add(g.runIsolated(action)));
        }
    }

    /** Returns a number that moves when the signal's value is {@linkplain Var#mutate changed in place}. */
    public static int mutations(Signal<?> signal) {
        NodeView view = signal instanceof Node own ? own : signal.node().orElse(null);
        return view instanceof Node node && node.extras != null ? node.extras.mutations : 0;
    }

    /**
     * Gives the running computed the {@link #mutations} of the signal whose value it is about to return. If they have
     * moved, its result is a change even if it is the same object.
     */
    public static void passOnMutations(int mutations) {
        if (Threads.current().reader instanceof ValueNode<?> node && mutations(node) != mutations) {
            node.extras().mutations = mutations;
            node.flags |= Flags.EMPTY;
        }
    }

    /**
     * Returns a test of whether the computed that is running now depends on what is being evaluated at the time of the
     * test. Outside a computed the test is always false.
     */
    public static BooleanSupplier callerDependsOnIt() {
        Graph g = Threads.current();
        if (g.depth == 0) {
            return () -> false;
        }
        var caller = new WeakReference<>(g.reader);
        long read = g.pulls;
        return () -> {
            Node node = Threads.current() == g && g.pulls == read ? g.reader : null;
            while (node != null && node.cursor >= 0 && !caller.refersTo(node)) {
                node = node.caller;
            }
            return node != null && node.cursor >= 0;
        };
    }

    /** Returns a Var's value as {@link Signal#peek} does, for a write to build on: its formula claims no thread. */
    public static <T extends @Nullable Object> T peekToWrite(Var<T> target) {
        if (target instanceof ValueNode<?> node) {
            node.readToWrite();
            @SuppressWarnings("unchecked") // The Var is the node.
            T value = (T) node.storedValue();
            return value;
        }
        return target.peek();
    }

    /**
     * Builds something that starts at once but is no effect to its user. A thread that only sets up a model, and so has
     * no scheduler, no signals and nothing running, builds it to be {@linkplain Signals#handOver handed over}.
     */
    public static <T> T withoutClaiming(Supplier<T> build) {
        Graph g = Threads.current();
        boolean inUse = g.claims.any || g.scope != null || !Signals.isIdle() || !g.listeners.isEmpty();
        return inUse || g.schedulers.find() != null ? build.get() : Threads.handOver(build);
    }

    /** Runs {@code block}, and notes every effect that is created and every source that is attached meanwhile. */
    public static Census census(Runnable block) {
        return Census.take(block);
    }

    /**
     * Runs a part of a computed's body that takes as much Java stack as {@code levels} more nested computeds would, so that
     * deep reads are unwound that much sooner. Outside a computed it just runs.
     */
    public static <T extends @Nullable Object> T weighing(int levels, Supplier<T> part) {
        Graph g = Threads.current();
        int depth = g.depth;
        g.depth = depth == 0 ? 0 : depth + Math.max(0, Math.min(levels, Pull.MAX_DEPTH));
        try {
            return part.get();
        } finally {
            g.depth = depth;
        }
    }
}
