package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.OWNS;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What collections, events and the other features ask of this thread's graph. */
public final class Hooks {
    private Hooks() {}

    /** Tells whether this thread is outside every batch, flush and computed. */
    public static boolean isIdle() {
        return Confinement.current().isIdle();
    }

    /** Tells whether a read would make a computed or an effect depend on the signal. */
    public static boolean isTracking() {
        return Confinement.current().isTracking();
    }

    /** Tells whether an open effect depends on the computed that is running. */
    public static boolean isObserved() {
        Node reader = Confinement.current().reader;
        return reader != null && reader.has(OBSERVED);
    }

    /**
     * Returns a number that moves when a computed, untracked or for the first time, reads a signal or creates something
     * that has an owner. A container can compare it around a call for one item, and spend a computed only on those.
     */
    public static int readCount() {
        return Confinement.current().contacts;
    }

    /** Returns what a computed read in its last run, in that order. */
    public static List<ValueNode> inputsOf(ValueNode computed) {
        return IntStream.range(0, computed.inputCount)
                .mapToObj(computed::input)
                .distinct()
                .toList();
    }

    /** Returns a number that moves whenever the node's result changes, and moves back with a rollback. */
    public static long versionOf(ValueNode node) {
        return node.changedAt;
    }

    /** Returns a number above all that this thread's graph, and any graph that it has taken over, gave before. */
    public static long nextStamp() {
        return nextStamp(Confinement.current());
    }

    /** Does what {@link #nextStamp()} does, for a caller that has this thread's graph at hand. */
    public static long nextStamp(Graph g) {
        return ++g.confinement.stamp;
    }

    /** Returns a number that stays the same from the start of an outermost write or batch to the end of its flush. */
    public static long turn() {
        return Confinement.current().turn;
    }

    /** Runs {@code action} once the current turn is stable, or now if this thread is idle. A rollback does not cancel it. */
    public static void afterTurn(Runnable action) {
        Graph g = Confinement.current();
        g.agenda.afterTurn(g, action);
    }

    /** Runs {@code action} if the open transaction is rolled back, right after that. With none open it does nothing. */
    public static void afterRollback(Runnable action) {
        Graph g = Confinement.current();
        if (g.transaction != null) {
            g.transaction.afterRollback(() -> g.failures.add(g, Flush.runIsolated(g, action)));
        }
    }

    /** Runs foreign code with no reader and no owner. Inside a computed it is only untracked, and must stay pure. */
    public static void runIsolated(Runnable block) {
        Graph g = Confinement.current();
        if (g.depth > 0) {
            int cursor = g.pauseTracking();
            try {
                block.run();
            } finally {
                g.resumeTracking(cursor);
            }
            return;
        }
        Throwable failure = Flush.runIsolated(g, block);
        if (failure != null) {
            throw Failures.rethrow(failure);
        }
    }

    /** Keeps the running effect open if its first run fails, or a source that it reads cannot attach. That is still reported. */
    public static void stayOpenOnFailure() {
        if (Confinement.current().reader instanceof EffectNode effect) {
            effect.survivesFirstFailure = true;
        }
    }

    /** Tells whether a computed's last run has created anything that {@link #release} would close. */
    public static boolean ownsAnything(ValueNode computed) {
        return computed.has(OWNS);
    }

    /**
     * Closes what a computed's last run created, as losing its last observer does. Its next read runs it again. This is
     * allowed inside another computed, and a transaction can undo it.
     */
    public static void release(ValueNode computed) {
        if (computed.has(OWNS)) {
            Graph g = Confinement.require(computed, "release");
            Transaction.retire(g, computed);
            g.recovery.forget(g, computed);
            if (g.depth == 0) {
                Flush.afterRead(g);
            }
        }
    }

    /**
     * Returns a test, for use in a computed's body, of whether the run of a computed or an effect that is under way now
     * depends on that body. Outside any run, and for a member of a family, the test is always false.
     */
    public static BooleanSupplier callerDependsOnIt() {
        Graph g = Confinement.current();
        if (g.reader == null || g.reader == g.familyReader) {
            return () -> false;
        }
        var creator = new WeakReference<>(g.reader);
        long run = g.reader instanceof EffectNode ? g.reader.checkedAt : g.reads;
        return () -> {
            Node caller = creator.get();
            if (caller == null
                    || Confinement.current() != g
                    || run != (caller instanceof EffectNode ? caller.checkedAt : g.reads)) {
                return false;
            }
            boolean depends = dependsOnRunningBody(g, caller);
            if (!depends && caller instanceof EffectNode && g.reader instanceof ValueNode asking) {
                g.recovery.forget(g, asking); // After a peek, a tracked read must ask again.
            }
            return depends;
        };
    }

    private static boolean dependsOnRunningBody(Graph g, Node caller) {
        if (!(g.reader instanceof ValueNode top) || !g.isTracking()) {
            return false;
        }
        ValueNode node = top;
        while (node != caller && node.caller != null) {
            node = node.caller;
            if (node.cursor < 0) {
                return false;
            }
        }
        ValueNode bottom = node;
        return node == caller
                || (caller instanceof EffectNode
                        && IntStream.range(0, caller.inputCount).anyMatch(index -> caller.input(index) == bottom));
    }

    /**
     * Lets a deep read be unwound at a new computed. The bodies above it must get this same one when they run again, and
     * the chain of such computeds must end.
     */
    public static void allowUnwindingAt(ValueNode computed) {
        if (!computed.wasEverChecked()) {
            computed.checkedAt = 0;
        }
    }

    /** Runs a part of a computed's body that takes as much Java stack as {@code levels} more nested computeds would. */
    public static <T extends @Nullable Object> T weighing(int levels, Supplier<T> part) {
        Graph g = Confinement.current();
        int depth = g.depth;
        g.depth = depth == 0 ? 0 : depth + Math.max(0, Math.min(levels, Pull.MAX_DEPTH));
        try {
            return part.get();
        } finally {
            g.depth = depth;
        }
    }
}
