package dev.ripple.signals;

import static dev.ripple.signals.Flags.BUSY;
import static dev.ripple.signals.Flags.DIRTY;
import static dev.ripple.signals.Flags.DOOMED;
import static dev.ripple.signals.Flags.EAGER;
import static dev.ripple.signals.Flags.EMPTY;
import static dev.ripple.signals.Flags.FAILED;
import static dev.ripple.signals.Flags.INPUT_CHANGED;
import static dev.ripple.signals.Flags.INTERRUPTED;
import static dev.ripple.signals.Flags.LOOSE;
import static dev.ripple.signals.Flags.MUST_RUN;
import static dev.ripple.signals.Flags.OWNS;
import static dev.ripple.signals.Flags.POLLING;
import static dev.ripple.signals.Flags.RAN;
import static dev.ripple.signals.Flags.RESTARTED;
import static dev.ripple.signals.Flags.SPOILED;
import static dev.ripple.signals.Flags.VISIT;

import org.jspecify.annotations.Nullable;

/**
 * Brings a computed up to date: checks its inputs in the order that it read them, and runs it at the first that
 * changed. Later inputs may belong to a branch that it no longer takes, so they are left to the body.
 *
 * <p>Checking walks the {@link Node#caller} links and uses no Java stack. Only a body that reads an outdated computed
 * nests. Past {@link #MAX_DEPTH} such bodies are unwound, stay on the caller stack, and run again deepest first.
 */
final class Pull {
    static final int MAX_DEPTH = 300;

    /** The flags that make the end of a run more than storing a timestamp. */
    private static final int EVENTFUL = EMPTY | FAILED | POLLING | DOOMED | INTERRUPTED | SPOILED;

    private Pull() {}

    /**
     * Returns the {@link Node#checkedAt} of a computed that is created now. It tells which computeds the current read
     * made itself: unwinding for one of those is no progress, as the restarted body would make another.
     */
    static long birthmark(Graph g) {
        return g.depth == 0 ? 0 : -g.pulls;
    }

    /** Completes a read of a node that may be outdated, busy or failed. */
    static void read(Graph g, Node node) {
        if (node.isOutdated(g)) {
            Node reader = g.reader;
            if (reader != null && reader.has(INTERRUPTED | EAGER)) {
                if (reader.has(INTERRUPTED)) {
                    throw Unwind.INSTANCE;
                }
                Push.catchUp(g, reader);
            }
            if (!node.has(BUSY)) {
                update(g, node);
            }
            if (node.has(BUSY)) {
                throw Cycles.readMember(g, node);
            }
        }
        Throwable failure = node.has(FAILED) ? node.extras().failure : null;
        if (g.chores.pending && g.depth == 0) {
            Flush.afterRead(g);
        }
        if (failure != null) {
            throw Failures.rethrow(failure);
        }
    }

    /** Settles an outdated node, or leaves it busy if it is in a cycle with one of its callers. */
    @SuppressWarnings("NullAway") // Every node above the root has a caller.
    static void update(Graph g, Node root) {
        Node reader = g.reader;
        int depth = g.depth;
        if (depth == 0) {
            g.pulls++;
            g.visits = 0;
        }
        enter(g, root, reader);
        if (depth >= MAX_DEPTH && root.checkedAt != -g.pulls) {
            g.resumeAt = root;
            reader.flags |= INTERRUPTED;
            throw Unwind.INSTANCE;
        }
        g.depth = depth + 1;
        Node node = root;
        try {
            while (true) {
                Node input = node.has(MUST_RUN) ? null : nextOutdatedInput(g, node);
                if (input != null) {
                    enter(g, input, node);
                    node = input;
                } else if (!node.has(MUST_RUN) || run(g, node)) {
                    Node caller = node.caller;
                    leave(g, node, caller);
                    if (node == root) {
                        return;
                    }
                    node = caller;
                } else if (depth == 0 || (depth < MAX_DEPTH / 2 && reader.has(RESTARTED))) {
                    // Stopping above a restarted body spares one with many deep inputs a restart for each.
                    node = g.resumeAt;
                    g.resumeAt = null;
                } else {
                    break;
                }
            }
        } catch (Throwable overflow) {
            // The JVM failed in the engine's own code. Any call could fail again, so this block makes none.
            Node top = g.resumeAt != null ? g.resumeAt : node;
            while (top != null && top != reader) {
                Node below = top.caller;
                top.flags = (top.flags & (~VISIT | SPOILED)) | DIRTY;
                top.caller = null;
                top = below;
            }
            g.resumeAt = null;
            if (reader != null) {
                reader.flags |= SPOILED;
            }
            throw overflow;
        } finally {
            g.depth = depth;
            g.reader = reader;
        }
        reader.flags |= INTERRUPTED;
        throw Unwind.INSTANCE;
    }

    private static void enter(Graph g, Node node, @Nullable Node caller) {
        node.flags |= BUSY;
        node.caller = caller;
        node.cursor = 0;
        node.order = ++g.visits;
    }

    /** Checks inputs until one must be settled first, one has changed, or none is left. */
    private static @Nullable Node nextOutdatedInput(Graph g, Node node) {
        for (int index = node.cursor; index < node.inputCount; index++) {
            Node input = node.input(index);
            boolean changed;
            if (!input.isOutdated(g)) {
                changed = input.changedAt > node.checkedAt;
            } else if (input.has(BUSY)) {
                changed = Cycles.checkMember(node, input);
            } else {
                node.cursor = index;
                return input;
            }
            if (changed) {
                node.flags |= INPUT_CHANGED;
                break;
            }
        }
        return null;
    }

    /** Runs the body. Returns false if it was interrupted, and has to run again. */
    private static boolean run(Graph g, Node node) {
        if (node.has(OWNS) || g.transaction != null) {
            Transaction.retire(g, (ValueNode<?>) node);
        }
        if (Probes.isOn(g)) {
            Probes.starting(g, node);
        }
        node.cursor = 0;
        g.reader = node;
        boolean changed;
        try {
            changed = node.compute();
        } catch (Throwable failure) {
            return finishRun(g, node, true, failure);
        }
        if (node.has(EVENTFUL) || node.cursor != node.inputCount || Probes.isOn(g)) {
            return finishRun(g, node, changed, null);
        }
        if (changed) {
            node.changedAt = g.clock;
        }
        return true;
    }

    private static boolean finishRun(Graph g, Node node, boolean newValue, @Nullable Throwable failure) {
        if (node.has(INTERRUPTED)) {
            node.flags = (node.flags & ~INTERRUPTED) | RESTARTED | DIRTY;
            if (Probes.isOn(g)) {
                Probes.tell(g, listener -> listener.interrupted(node));
            }
            return false;
        }
        Edges.truncate(g, node, node.cursor);
        if (node.has(SPOILED)) {
            Edges.repair(g, node);
        }
        if (node.has(POLLING)) {
            Attachment.of(node).polled(g);
        }
        if (node.has(SPOILED) || failure instanceof Error || failure instanceof ForeignThreadException) {
            g.chores.forget(node);
        }
        boolean changed = false;
        if (node.has(DOOMED)) {
            node.flags |= RAN;
        } else if (failure != null) {
            changed = failure != node.extras().failure;
            node.fail(failure);
        } else {
            changed = newValue || node.has(EMPTY | FAILED);
            node.clearFailure();
        }
        if (changed) {
            node.changedAt = g.clock;
        }
        if (Probes.isOn(g)) {
            Probes.finished(g, node, changed, node.has(DOOMED) ? node.extras().alarm : failure);
        }
        return true;
    }

    private static void leave(Graph g, Node node, @Nullable Node caller) {
        if (Probes.isOn(g) && !node.has(MUST_RUN)) {
            Probes.unchanged(g, node);
        }
        if (node.has(DOOMED)) {
            g.cycles.leave(g, node, caller);
        } else {
            node.flags &= ~VISIT;
            if (node.has(LOOSE) && node.checkedAt > 0) {
                g.index.vouchFor(g, node); // Not at the first read, which for most unobserved computeds is the last.
            }
            node.checkedAt = g.clock;
        }
        node.caller = null;
    }

    /** Carries no stack trace and no state, so one instance serves all threads. */
    private static final class Unwind extends Error {
        private static final long serialVersionUID = 1;

        @SuppressWarnings("StaticAssignmentOfThrowable")
        static final Unwind INSTANCE = new Unwind();

        private Unwind() {
            super("Ripple is restarting deeply nested computeds. This is no failure: let it pass.", null, false, false);
        }
    }
}
