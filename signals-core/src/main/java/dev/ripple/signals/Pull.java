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
import static dev.ripple.signals.Flags.NOT_EAGER;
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
        if (node.isOutdated(g) && !node.has(BUSY)) {
            update(g, node);
        }
        if (node.has(BUSY | FAILED) || g.choresPending) {
            finishRead(g, node);
        }
    }

    private static void finishRead(Graph g, Node node) {
        if (node.has(BUSY)) {
            if (g.reader != null && g.reader.has(INTERRUPTED)) {
                throw Unwind.INSTANCE;
            }
            throw g.cycles.readMember(g, node);
        }
        Throwable failure = node.has(FAILED) ? node.extras().failure : null;
        if (g.depth > 0 && g.reader != null && Failures.blamesThread(failure)) {
            g.reader.flags |= SPOILED;
        }
        if (g.choresPending && g.depth == 0) {
            Flush.afterRead(g);
        }
        if (failure != null) {
            throw Failures.rethrow(failure);
        }
    }

    /**
     * Settles an outdated node, or leaves it busy if it is in a cycle with one of its callers. If the node is eager and
     * changes, so is its reader if it has just one, and so on. Returns the last of those.
     *
     * <p>This is one method on purpose: at its size the JIT compiler never inlines it into a read.
     */
    @SuppressWarnings("NullAway") // Every node above the root has a caller.
    static Node update(Graph g, Node first) {
        Node reader = g.reader;
        int depth = g.depth;
        if (depth == 0) {
            g.pulls++;
        } else {
            if (depth >= MAX_DEPTH || reader.has(INTERRUPTED | EAGER)) {
                beforeNesting(g, reader, first);
            }
            first.caller = reader;
        }
        g.depth = depth + 1;
        Node root = first;
        Node node = first;
        int index = 0;
        try {
            visit:
            while (true) {
                int flags = node.flags | BUSY;
                node.flags = flags;
                while ((flags & MUST_RUN) == 0 && index < node.inputCount) {
                    Node input = node.input(index);
                    if (!input.isOutdated(g)) {
                        flags |= input.changedAt > node.checkedAt ? INPUT_CHANGED : 0;
                    } else if (input.has(BUSY)) {
                        flags |= g.cycles.checkMember(node, input) ? INPUT_CHANGED : 0;
                    } else {
                        node.cursor = index;
                        input.caller = node;
                        node = input;
                        index = 0;
                        continue visit;
                    }
                    index++;
                }
                if ((flags & MUST_RUN) != 0) {
                    beginRun(g, node, flags);
                    boolean changed = true;
                    Throwable failure = null;
                    try {
                        changed = node.compute();
                    } catch (Throwable thrown) {
                        failure = thrown;
                    }
                    if (failure == null && !node.has(EVENTFUL) && node.cursor == node.inputCount && !Probes.isOn(g)) {
                        if (changed) {
                            node.changedAt = g.clock;
                        }
                    } else if (!finishRun(g, node, changed, failure)) {
                        // Stopping above a restarted body spares one with many deep inputs a restart for each.
                        if (depth > 0 && !(depth < MAX_DEPTH / 2 && reader.has(RESTARTED))) {
                            break;
                        }
                        node = g.resumeAt;
                        g.resumeAt = null;
                        index = 0;
                        continue;
                    }
                } else if (Probes.isOn(g)) {
                    Probes.unchanged(g, node);
                }
                Node caller = node.caller;
                boolean eager = node.has(EAGER);
                leave(g, node, caller);
                if (node != root) {
                    node = caller;
                    index = node.cursor;
                } else if (eager
                        && node.changedAt == g.clock
                        && (root = Push.soleReader(node)) != null
                        && !root.has(NOT_EAGER)) {
                    root.flags |= INPUT_CHANGED | EAGER;
                    node = root;
                } else {
                    return node;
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

    private static void beforeNesting(Graph g, Node reader, Node next) {
        if (reader.has(INTERRUPTED)) {
            throw Unwind.INSTANCE;
        }
        Push.catchUp(g, reader);
        if (g.depth >= MAX_DEPTH && next.checkedAt != -g.pulls) {
            next.flags |= BUSY;
            next.caller = reader;
            g.resumeAt = next;
            reader.flags |= INTERRUPTED;
            throw Unwind.INSTANCE;
        }
    }

    private static void beginRun(Graph g, Node node, int flags) {
        if ((flags & OWNS) != 0 || g.transaction != null) {
            Transaction.retire(g, (ValueNode<?>) node);
        }
        if (Probes.isOn(g)) {
            Probes.starting(g, node);
        }
        node.cursor = 0;
        g.reader = node;
    }

    /** Returns false if the body was interrupted, and has to run again. */
    private static boolean finishRun(Graph g, Node node, boolean newValue, @Nullable Throwable failure) {
        if (node.has(INTERRUPTED)) {
            node.flags = (node.flags & ~INTERRUPTED) | RESTARTED | DIRTY;
            if (Probes.isOn(g)) {
                Probes.tell(g, listener -> listener.interrupted(node));
            }
            return false;
        }
        // A JVM error can strike before any read, so it says nothing about what the body depends on.
        if (node.cursor != node.inputCount && !(failure instanceof Error)) {
            Edges.truncate(g, node, node.cursor);
        }
        if (node.has(SPOILED)) {
            g.observation.repair(g, node);
        }
        if (node.has(POLLING)) {
            Attachment.of(node).polled(g);
        }
        if (node.has(SPOILED) || failure instanceof Error || Failures.blamesThread(failure)) {
            g.chores.forget(node);
        }
        if (node.has(FAILED) && node.extras().failure instanceof Error && !(failure instanceof Error)) {
            g.chores.recovered(node);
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
        if (node.has(DOOMED)) {
            g.cycles.leave(g, node, caller);
        } else {
            node.flags &= ~VISIT;
            if (node.has(LOOSE) && node.checkedAt > 0) {
                g.index.vouchFor(g, node); // Not at the first read, which for most unobserved computeds is the last.
            }
            node.checkedAt = g.clock;
        }
        if (caller != null) {
            node.caller = null;
        }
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
