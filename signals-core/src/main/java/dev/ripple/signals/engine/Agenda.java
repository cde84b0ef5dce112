package dev.ripple.signals.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The work of a flush other than running effects. Each phase has a bit in {@link Graph#due}, which whoever leaves it
 * work sets. Whenever no effect is queued, the flush takes one step of the first phase that is due.
 */
final class Agenda {
    /** Drops the state of a cycle search. */
    static final int CYCLE_SEARCH = 1;

    /** Drops the results that served one read only, and moves the clock so that unattached sources are polled again. */
    static final int EXPIRY = 1 << 1;

    /** Closes what superseded runs own. It precedes the tasks, so that what such a run created never starts. */
    static final int CLOSINGS = 1 << 2;

    /** Runs what would have broken a computed's purity: starts effects, attaches and detaches sources. */
    static final int TASKS = 1 << 3;

    /** Marks the readers that a router's change concerns. */
    static final int ROUTERS = 1 << 4;

    /** Makes the nodes unobserved that have lost their last observer. */
    static final int RELEASES = 1 << 5;

    /** Lists readers weakly or strongly, and drops those that were collected. */
    static final int WEAK_READERS = 1 << 6;

    /** Runs the effects that wait for an {@link OwnerGuard}. */
    static final int GUARDED_EFFECTS = 1 << 7;

    /** Sends the posts that the batch has held back. */
    static final int POSTS = 1 << 8;

    /** Runs what waits for a stable graph. */
    static final int AFTER_TURN = 1 << 9;

    /** Finishes the writes that a stack overflow cut short. */
    static final int UNFINISHED_WRITES = 1 << 10;

    /** Ends the flush: drops prior values, and throws the failures that no handler took. */
    static final int CLEAN_UP = 1 << 11;

    /** The phases that run no user's code, and follow every outermost read. */
    private static final int END_OF_READ = CYCLE_SEARCH | EXPIRY;

    /** The phases that do not wait for the end of a batch. */
    static final int AFTER_READ = END_OF_READ | CLOSINGS | TASKS;

    /** Counts the isolated callbacks that are running. An effect may be in mid-run beneath them. */
    int holds;

    final WaitingRouters routers = new WaitingRouters();
    final EffectQueue guardedEffects = new EffectQueue();
    final ArrayList<PostedWrite> outbox = new ArrayList<>();

    private final ArrayDeque<Owner> closings = new ArrayDeque<>();
    private final ArrayDeque<Runnable> tasks = new ArrayDeque<>();
    private final ArrayDeque<Runnable> afterTurn = new ArrayDeque<>();

    void close(Graph g, @Nullable Owner owner) {
        if (owner != null) {
            closings.add(owner);
            g.due |= CLOSINGS;
        }
    }

    void addTask(Graph g, Runnable task) {
        tasks.add(task);
        g.due |= TASKS;
    }

    /** Runs {@code action} once the graph is stable, which is now if this thread is idle. */
    void afterTurn(Graph g, Runnable action) {
        if (g.isIdle()) {
            action.run();
        } else {
            afterTurn.add(action);
            g.due |= AFTER_TURN;
        }
    }

    /** Takes a step of the first phase that is due. Returns false if only the clean-up is left. */
    boolean runNext(Graph g) {
        int phase = Integer.lowestOneBit(g.due);
        if (phase == CLEAN_UP) {
            return false;
        }
        if ((phase & AFTER_READ) != 0) {
            finishRead(g, null);
        } else {
            g.failures.add(g, step(g, phase));
        }
        return true;
    }

    /**
     * Runs the phases that follow a read, in a batch and outside any computed. Users' code waits until no effect is in
     * mid-run. Failures go to the {@code handlers}. Returns whether there was none.
     */
    boolean finishRead(Graph g, @Nullable Owner handlers) {
        boolean succeeded = true;
        int phases = g.reader == null && holds == 0 ? AFTER_READ : END_OF_READ;
        while ((g.due & phases) != 0) {
            Throwable failure = step(g, Integer.lowestOneBit(g.due));
            if (failure != null) {
                succeeded = false;
                g.failures.add(g, Owner.handle(g, handlers, failure));
            }
        }
        return succeeded;
    }

    /** Returns the failure of the user's code that the step ran. A phase stays due if a stack overflow cuts it short. */
    private @Nullable Throwable step(Graph g, int phase) {
        switch (phase) {
            case CYCLE_SEARCH -> g.cycles.end(g);
            case EXPIRY -> g.recovery.expire(g);
            case CLOSINGS -> {
                Owner owner = next(g, CLOSINGS, closings);
                return Flush.runIsolated(g, () -> owner.close(g));
            }
            case TASKS -> {
                return Flush.runIsolated(g, next(g, TASKS, tasks));
            }
            case ROUTERS -> {
                Routing.settleNext(g);
                return null;
            }
            case RELEASES -> g.observation.settle(g);
            case WEAK_READERS -> g.weakReaders.settle(g);
            case GUARDED_EFFECTS -> {
                OwnerGuard.runNext(g);
                return null;
            }
            case POSTS -> {
                Posts.sendOutbox(g);
                return null;
            }
            case AFTER_TURN -> {
                return Flush.runIsolated(g, next(g, AFTER_TURN, afterTurn));
            }
            case UNFINISHED_WRITES -> g.recovery.finishWrites(g);
            default -> throw new AssertionError("No such phase: " + phase);
        }
        g.due &= ~phase;
        return null;
    }

    /** Takes the first item of a phase's queue. The phase is no longer due if that was the last. */
    static <T> T next(Graph g, int phase, ArrayDeque<T> queue) {
        T item = queue.remove();
        if (queue.isEmpty()) {
            g.due &= ~phase;
        }
        return item;
    }
}
