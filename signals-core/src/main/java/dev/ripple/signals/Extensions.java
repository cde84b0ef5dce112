package dev.ripple.signals;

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
}
