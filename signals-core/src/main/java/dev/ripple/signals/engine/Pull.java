package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.BUSY;
import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.EAGER;
import static dev.ripple.signals.engine.Flags.EMPTY;
import static dev.ripple.signals.engine.Flags.FAILED;
import static dev.ripple.signals.engine.Flags.INPUT_CHANGED;
import static dev.ripple.signals.engine.Flags.INTERRUPTED;
import static dev.ripple.signals.engine.Flags.IN_CYCLE;
import static dev.ripple.signals.engine.Flags.MAYBE_OUTDATED;
import static dev.ripple.signals.engine.Flags.MUST_RUN;
import static dev.ripple.signals.engine.Flags.NOT_EAGER;
import static dev.ripple.signals.engine.Flags.NOT_READY;
import static dev.ripple.signals.engine.Flags.OWNS;
import static dev.ripple.signals.engine.Flags.POLLING;
import static dev.ripple.signals.engine.Flags.RESTARTED;
import static dev.ripple.signals.engine.Flags.ROUTED;
import static dev.ripple.signals.engine.Flags.ROUTER;
import static dev.ripple.signals.engine.Flags.SPOILED;
import static dev.ripple.signals.engine.Flags.STAMPED;
import static dev.ripple.signals.engine.Flags.UNOBSERVED;
import static dev.ripple.signals.engine.Flags.UNREAD;
import static dev.ripple.signals.engine.Flags.VISIT;
import static dev.ripple.signals.engine.Flags.VOID_RESULT;

import org.jspecify.annotations.Nullable;

/**
 * Brings a computed up to date: checks its inputs in the order that it read them, and runs it at the first that
 * changed. Later inputs may belong to a branch that it no longer takes, so they are left to the body.
 *
 * <p>Checking walks the {@link ValueNode#caller} links and uses no Java stack. Only a body that reads an outdated
 * computed nests. Past {@link #MAX_DEPTH} such bodies are unwound, stay on the caller stack, and run again deepest first.
 */
public final class Pull {
    static final int MAX_DEPTH = 300;

    /** The flags that make the end of a run more than storing a timestamp. */
    private static final int EVENTFUL = FAILED | POLLING | EMPTY | SPOILED | VOID_RESULT;

    private Pull() {}

    /** Makes the value current and records the running reader's dependency on it, or throws the node's failure. */
    public static void read(ValueNode node) {
        Graph g = node.graph;
        Node reader = g.reader;
        boolean asExpected =
                g.thread == Thread.currentThread() && (reader == null || Edges.isPredicted(g, reader, node));
        if ((asExpected || SlowRead.take(node)) && node.has(NOT_READY)) {
            makeReady(node.graph, node);
        }
    }

    /** Reads as {@link #read} does, and records no dependency. */
    public static void peek(ValueNode node) {
        if (node.graph.thread == Thread.currentThread() && !node.has(FAILED | MAYBE_OUTDATED)) {
            return;
        }
        Graph g = Confinement.currentFor(node);
        int cursor = g.pauseTracking();
        try {
            read(node);
        } finally {
            g.resumeTracking(cursor);
        }
    }

    private static void makeReady(Graph g, ValueNode node) {
        if (node.has(UNREAD)) {
            Writes.noteRead(g, node);
            return;
        }
        if (node.has(ROUTED) && g.depth == 0) {
            Routing.settleAll(g);
        }
        if (node.isOutdated(g) && !node.has(BUSY)) {
            update(g, node, 0);
            if (g.slice != null) {
                g.slice.afterNestedRead(g);
            }
        }
        if (node.has(BUSY | FAILED) || (g.due != 0 && g.depth == 0)) {
            finishRead(g, node);
        }
    }

    private static void finishRead(Graph g, ValueNode node) {
        Node reader = g.reader;
        if (node.has(BUSY)) {
            throw reader != null && reader.has(INTERRUPTED) ? Unwind.signal() : g.cycles.readMember(g, node);
        }
        Throwable failure = node.failure();
        if (g.depth == 0) {
            Flush.afterRead(g);
        } else if (reader != null && Failures.blamesThread(node, failure)) {
            reader.flags |= SPOILED;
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
     *
     * @param checked how many of the node's inputs are known to be unchanged
     */
    @SuppressWarnings("NullAway") // Inside a computed there is a reader, and every node above the root has a caller.
    static ValueNode update(Graph g, ValueNode first, int checked) {
        Node reader = g.reader;
        int readerCursor = g.cursor;
        int depth = g.depth;
        if (depth == 0) {
            g.reads++;
        } else {
            nest(g, (ValueNode) reader, first);
        }
        g.depth = depth + 1;
        ValueNode root = first;
        ValueNode node = first;
        int index = checked;
        try {
            visit:
            while (true) {
                int flags = node.flags | BUSY;
                node.flags = flags;
                if ((g.modes & Graph.SLICING) != 0 && g.slice.endsAt(g, node, index)) {
                    if (depth > 0) {
                        break;
                    }
                    g.slice.suspend(g);
                    return root;
                }
                while ((flags & MUST_RUN) == 0 && index < node.inputCount) {
                    ValueNode input = node.input(index);
                    if (!input.isOutdated(g)) {
                        flags |= input.changedAt > node.checkedAt ? INPUT_CHANGED : 0;
                    } else if (input.has(BUSY)) {
                        flags |= g.cycles.checkMember(g, node, input) ? INPUT_CHANGED : 0;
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
                    if (((flags & (OWNS | ROUTER)) | g.modes) != 0) {
                        prepareRun(g, node);
                    }
                    g.reader = node;
                    g.cursor = 0;
                    boolean changed = true;
                    Throwable failure = null;
                    try {
                        changed = node.compute();
                    } catch (Throwable thrown) {
                        failure = thrown;
                    }
                    if (failure == null
                            && ((node.flags & EVENTFUL) | (g.modes & Graph.PROBED)) == 0
                            && g.cursor == node.inputCount) {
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
                        index = node.cursor;
                        continue;
                    }
                } else if (g.isProbed()) {
                    g.probes.tell(g, Probe.Event.UNCHANGED, node, null);
                }
                ValueNode caller = node.caller;
                boolean eager = node.has(EAGER);
                leave(g, node, caller);
                if (node != root) {
                    node = caller;
                    index = node.cursor;
                } else if (eager
                        && node.changedAt == g.clock
                        && Mark.soleReader(node) instanceof ValueNode next
                        && !next.has(NOT_EAGER)) {
                    next.flags |= INPUT_CHANGED | EAGER;
                    node = root = next;
                } else {
                    return node;
                }
            }
        } catch (Throwable overflow) {
            // The JVM failed in the engine's own code. Any call could fail again, so this block makes none.
            ValueNode top = g.resumeAt != null ? g.resumeAt : node;
            while (top != null && top != reader) {
                ValueNode below = top.caller;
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
            g.cursor = readerCursor;
        }
        reader.flags |= INTERRUPTED;
        throw Unwind.signal();
    }

    /** Puts a node on the caller stack above a running body, and unwinds the Java stack if that is too deep. */
    private static void nest(Graph g, ValueNode reader, ValueNode next) {
        if (reader.has(INTERRUPTED)) {
            throw Unwind.signal();
        }
        Mark.catchUp(g, reader);
        reader.cursor = g.cursor;
        next.caller = reader;
        // Unwinding for a computed that this read has made is no progress, as the restarted body would make another.
        if (g.depth >= MAX_DEPTH && !next.isNewIn(g)) {
            next.flags |= BUSY;
            next.cursor = 0;
            g.resumeAt = next;
            reader.flags |= INTERRUPTED;
            throw Unwind.signal();
        }
    }

    private static void prepareRun(Graph g, ValueNode node) {
        Transaction.retire(g, node);
        if (node.has(ROUTER)) {
            Routing.beforeRun(g, node);
        }
        if (g.slice != null) {
            g.slice.starting(node);
        }
        if (g.isProbed()) {
            g.probes.starting(g, node);
        }
    }

    /** Stores the failure and drops the inputs that were not read. Returns false if the body has to run again. */
    private static boolean finishRun(Graph g, ValueNode node, boolean newValue, @Nullable Throwable failure) {
        if (node.has(INTERRUPTED)) {
            node.flags = (node.flags & ~(INTERRUPTED | STAMPED)) | RESTARTED | DIRTY;
            if (g.isProbed()) {
                g.probes.tell(g, Probe.Event.INTERRUPTED, node, null);
            }
            return false;
        }
        // A JVM error can strike before any read, so it says nothing about what the body depends on.
        if (g.cursor != node.inputCount && !(failure instanceof Error)) {
            Edges.truncate(g, node, g.inputsRead());
        }
        if (node.has(POLLING)) {
            Attachment.of(node).polled(g);
        }
        if (failure != null || node.has(SPOILED | FAILED)) {
            g.recovery.afterRun(g, node, failure);
        }
        boolean changed = false;
        if (node.has(IN_CYCLE)) {
            g.cycles.noteRun(node);
        } else if (failure != null) {
            changed = failure != node.failure();
            node.fail(failure, null);
        } else {
            changed = newValue || node.has(EMPTY | FAILED);
            node.clearFailure();
        }
        if (changed) {
            node.changedAt = g.clock;
        }
        if (g.isProbed()) {
            g.probes.finished(g, node, changed, node.has(IN_CYCLE) ? g.cycles.alarmOf(node) : failure);
        }
        return true;
    }

    private static void leave(Graph g, ValueNode node, @Nullable ValueNode caller) {
        int flags = node.flags;
        if ((flags & IN_CYCLE) != 0) {
            g.cycles.leave(g, node, caller);
        } else {
            node.flags = flags & ~VISIT;
            if ((flags & UNOBSERVED) != 0 && node.wasEverChecked()) {
                g.index.add(g, node); // Not at the first read, which for most unobserved computeds is the last.
            }
            node.checkedAt = g.clock;
        }
        if (caller != null) {
            node.caller = null;
        }
    }
}
