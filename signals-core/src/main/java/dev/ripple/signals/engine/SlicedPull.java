package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.BUSY;
import static dev.ripple.signals.engine.Flags.DEFERRED;
import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.INTERRUPTED;
import static dev.ripple.signals.engine.Flags.IN_CYCLE;
import static dev.ripple.signals.engine.Flags.NOTIFIED;
import static dev.ripple.signals.engine.Flags.OWNS;
import static dev.ripple.signals.engine.Flags.POLLING;
import static dev.ripple.signals.engine.Flags.RESTARTED;

import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Brings a computed up to date a slice at a time. When the time is up, the running bodies are unwound as they are for
 * depth, and the caller stack is kept. The next slice goes on at its top, so no way down is walked twice.
 *
 * <p>A source {@linkplain #watch watches} the target without pulling it. A write that reaches the kept stack marks that
 * source, and the stack is dropped. Other writes leave it alone.
 */
public final class SlicedPull {
    private final ValueNode target;
    private final SuspendedStack stack = new SuspendedStack();
    private long workDone;

    @SuppressWarnings("NullAway.Init") // Only used in a slice.
    private SliceTimer timer;

    /** Whether the time is up and the bodies are being unwound. */
    private boolean ending;

    /** Whether this slice goes on to the end of the stack, or at least to that of the resumed node. */
    private boolean finishing;

    private boolean finishingResumed;

    /** Whether this slice has evaluated anything for an untracked read. */
    private boolean metUntracked;

    /** A node that has to be done before the slice can end. */
    private @Nullable ValueNode awaited;

    /** The node that was taken off the kept stack, until it runs, and how many inputs it had read. */
    private @Nullable ValueNode resumed;

    private int resumedCursor;

    /** The resumed body, until it is further than it was. Stopping it sooner would be no progress. */
    private @Nullable ValueNode replaying;

    /** The body that was interrupted at a checkpoint, how many it had passed, and the state of its loop. */
    private @Nullable ValueNode paused;

    private long pausedCheckpoints;
    private @Nullable Object pausedState;

    /** The body that passed a checkpoint last, and how many it has passed in a row. */
    private @Nullable Node counted;

    private long checkpoints;
    private int openLoops;

    /** Makes a pull of {@code target}, which is a computed. */
    public SlicedPull(ValueNode target) {
        this.target = target;
    }

    /**
     * Makes the running source, which is observed, depend on the target without evaluating it, and drops the kept stack.
     * Returns whether the target's stored result is current.
     */
    public boolean watch() {
        Graph g = Confinement.current();
        var source = (ValueNode) Objects.requireNonNull(g.reader);
        source.flags |= POLLING;
        Attachment.of(source).watchesOnly = true;
        SlowRead.track(target);
        Observation.passUpstream(g, target, DEFERRED);
        g.loops.noteFlagged(g, source, source.flags & DEFERRED);
        // A JVM error is never current, and would be worked out again for ever.
        boolean current = !target.isOutdated(g) || (target.failure() instanceof Error && !target.has(NOTIFIED));
        if (current) {
            stop();
        } else {
            dropStack();
        }
        return current;
    }

    /** Ends the work, done or not. Finished results stay in their nodes. */
    public void stop() {
        dropStack();
        Graph g = Confinement.current();
        g.loops.reviewStale(g);
    }

    private void dropStack() {
        stack.clear();
        paused = null;
        pausedState = null;
        finishingResumed = false;
    }

    /** Returns the target's failure as it is stored, if it has one. */
    public @Nullable Throwable failure() {
        return target.failure();
    }

    /** Returns how many bodies have run and how many checkpoints were passed for the first time. */
    public long workDone() {
        return workDone;
    }

    /** Works until the time is up, inside a batch and with no reader. Returns whether the target has its result. */
    public boolean runSlice(SliceTimer timer) {
        Graph g = Confinement.require(target, "evaluate");
        this.timer = timer;
        ending = false;
        finishing = false;
        metUntracked = false;
        g.slice = this;
        g.modes |= Graph.SLICING;
        try {
            while (!ending && !stack.isEmpty()) {
                int cursor = stack.topCursor();
                resume(g, stack.pop(), cursor);
            }
            if (!ending) {
                resume(g, target, 0);
            }
        } finally {
            g.modes &= ~Graph.SLICING;
            g.slice = null;
            awaited = resumed = null;
            counted = null;
        }
        return !ending;
    }

    private void resume(Graph g, ValueNode node, int cursor) {
        if (node.isOutdated(g)) {
            boolean interrupted = node.has(DIRTY) && (cursor > 0 || node == paused);
            resumed = interrupted ? node : null;
            resumedCursor = cursor;
            node.flags |= interrupted ? RESTARTED : 0;
            Pull.update(g, node, cursor);
            replaying = null;
            finishingResumed &= ending;
        }
    }

    /** Precedes each run in a slice. */
    void starting(ValueNode node) {
        timer.countStep();
        if (!node.has(RESTARTED)) {
            workDone++;
            return;
        }
        counted = null;
        if (node == resumed) {
            resumed = null;
            replaying = node;
            timer.beginReplay();
            if (node != paused) {
                pausedCheckpoints = -1;
                pausedState = null;
            }
            paused = null;
        }
    }

    void finishInThisSlice() {
        finishing = true;
    }

    /** Tells whether the slice ends before {@code node} goes on at its input {@code index}, and if so notes the place. */
    boolean endsAt(Graph g, ValueNode node, int index) {
        if (!ending) {
            metUntracked |= node.caller != null && node.caller.cursor < 0;
            if (replaying != null && node.caller == replaying && replaying.cursor > resumedCursor) {
                endReplay();
            }
            // A loop's own checkpoint is the better place, as its state is kept there.
            ending = replaying == null && timer.isUp(openLoops > 0) && canSuspend(node);
        }
        if (ending) {
            node.cursor = index;
            g.resumeAt = node;
        }
        return ending;
    }

    /** Lets the slice end when a read has brought an input up to date, as the rest of the body may take long too. */
    void afterNestedRead(Graph g) {
        var node = (ValueNode) Objects.requireNonNull(g.reader);
        timer.countStep();
        if (replaying == null && g.isTracking() && timer.isUp(openLoops > 0) && canSuspend(node)) {
            interrupt(g, node);
        }
    }

    private void interrupt(Graph g, ValueNode running) {
        ending = true;
        running.cursor = g.inputsRead();
        running.flags |= INTERRUPTED;
        g.resumeAt = running;
        throw Unwind.signal();
    }

    private void endReplay() {
        replaying = null;
        timer.endReplay(resumedCursor + Math.max(0, pausedCheckpoints));
    }

    /** A cycle must be found in one go, and no mark would tell of a change behind an untracked read. */
    private boolean canSuspend(ValueNode top) {
        if (finishing || finishingResumed || (awaited != null && awaited.has(BUSY))) {
            return false;
        }
        awaited = null;
        boolean mayBeBlocked = metUntracked || (top.graph.due & Agenda.CYCLE_SEARCH) != 0;
        for (ValueNode node = top; mayBeBlocked && node != null; node = node.caller) {
            if (node.has(IN_CYCLE) || (node.caller != null && node.caller.cursor < 0)) {
                awaited = node;
            }
        }
        return awaited == null;
    }

    /** Keeps the caller stack, once all bodies are unwound. */
    void suspend(Graph g) {
        finishingResumed = !stack.suspend(g, Objects.requireNonNull(g.resumeAt));
        g.resumeAt = null;
    }

    /** Interrupts the running body if it is part of a slice whose time is up. */
    public static void checkpoint() {
        Graph g = Confinement.current();
        if (g.slice != null) {
            g.slice.pass(g, null);
        }
    }

    /**
     * Calls {@code step} with what {@code start} returns until it returns false, and returns that state. A slice may end
     * between two steps, and the restarted body then goes on with the same state. A body may call this once in a run,
     * and its steps may change nothing but the state.
     */
    public static <S> S loop(Supplier<? extends S> start, Predicate<? super S> step) {
        Graph g = Confinement.current();
        SlicedPull pull = g.slice;
        @SuppressWarnings("unchecked") // The same body put it there.
        S kept = pull == null ? null : (S) pull.takeState(g);
        S state = kept != null ? kept : Objects.requireNonNull(start.get(), "The state cannot be null.");
        if (pull != null) {
            pull.openLoops++;
        }
        try {
            while (step.test(state)) {
                if (pull != null) {
                    pull.pass(g, state);
                }
            }
        } finally {
            if (pull != null) {
                pull.openLoops--;
            }
        }
        return state;
    }

    /** Tells whether a slice is running on this thread. */
    public static boolean isSlicing() {
        return Confinement.current().slice != null;
    }

    /** Counts a step of work, and tells whether the running slice should {@link #pause}. */
    public static boolean isTimeUp() {
        SlicedPull pull = Confinement.current().slice;
        if (pull == null) {
            return false;
        }
        pull.timer.countStep();
        return pull.timer.isUp(false);
    }

    /** Is a {@link #checkpoint} for a body that has just done new work, and will not repeat it when it is restarted. */
    public static void pause() {
        Graph g = Confinement.current();
        if (g.slice != null) {
            g.slice.replaying = g.slice.replaying == g.reader ? null : g.slice.replaying;
            g.slice.pass(g, null);
        }
    }

    /** Tells whether bodies are being unwound because the slice is over, and not for their depth. */
    public static boolean isPausing() {
        SlicedPull pull = Confinement.current().slice;
        return pull != null && pull.ending;
    }

    /** Returns the state that the running body had, and counts the inputs that it had read as read. */
    private @Nullable Object takeState(Graph g) {
        if (g.reader != replaying || pausedState == null) {
            return null;
        }
        Object state = pausedState;
        pausedState = null;
        replaying = null;
        g.cursor = resumedCursor;
        return state;
    }

    private void pass(Graph g, @Nullable Object state) {
        var node = (ValueNode) Objects.requireNonNull(g.reader);
        if (node.has(INTERRUPTED)) {
            throw Unwind.signal();
        }
        checkpoints = node == counted ? checkpoints + 1 : 1;
        counted = node;
        int cursor = g.inputsRead();
        if (node == replaying
                && (cursor > resumedCursor || (cursor == resumedCursor && checkpoints > pausedCheckpoints))) {
            endReplay();
        }
        if (replaying != null) {
            return;
        }
        workDone++;
        timer.countStep();
        if (timer.isUp(state == null && openLoops > 0) && canSuspend(node)) {
            paused = node;
            pausedCheckpoints = checkpoints;
            // The restart closes what this run has created, and cannot skip reads that it did not record.
            pausedState = node.has(OWNS) || !g.isTracking() ? null : state;
            interrupt(g, node);
        }
    }
}
