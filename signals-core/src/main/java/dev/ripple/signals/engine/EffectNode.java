package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.NOTIFIED;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.SPOILED;
import static dev.ripple.signals.engine.Flags.STALE;
import static dev.ripple.signals.engine.Flags.STAMPED;
import static dev.ripple.signals.engine.Flags.WEAK;

import org.jspecify.annotations.Nullable;

/** A node that runs for its side effects. It is open exactly while it is observed. */
public abstract class EffectNode extends Node {
    /** Its place in the tree of ownership, once it has an owner or owns something. */
    @Nullable Owner owner;

    /** What only an effect that writes needs. */
    @Nullable EffectLog log;

    /** Whether a failure now would reach the creator in place of the handle, which it needs to close the effect. */
    private boolean unclaimed;

    /** See {@link Hooks#stayOpenOnFailure}. */
    boolean survivesFirstFailure;

    /** Makes an effect that does nothing until it is {@linkplain #open opened}. */
    protected EffectNode() {}

    /** Runs the body, whose reads are tracked. Returns what to run next with no reader and no owner, if anything. */
    protected abstract @Nullable Runnable invoke();

    /** Lets go of the body. Returns what to run as the effect's last cleanup, if anything. */
    protected abstract @Nullable Runnable dropBody();

    /**
     * Makes the first run, or inside a computed has it made after the read.
     *
     * @param weak whether the inputs and the owner are to hold the effect only weakly
     */
    protected final void open(boolean weak) {
        Graph g = Confinement.current();
        if (g.depth > 0 && !Owner.allowsEffectsInComputed(g)) {
            throw Writes.impure(g, "create an effect", "Create it outside, or inside Scope.deferred");
        }
        graph = g;
        flags = weak ? OBSERVED | WEAK : OBSERVED;
        owner = Owner.forNewEffect(g, this);
        g.loops.enlistIfAttaching(this);
        if (g.isProbed()) {
            g.probes.tell(g, Probe.Event.OPENED, this, null);
        }
        if (g.depth > 0) {
            startAfterRead(g);
            return;
        }
        unclaimed = g.batchDepth == 0;
        Throwable failure;
        g.batchDepth++;
        try {
            failure = start(g);
        } finally {
            g.batchDepth--;
        }
        try {
            Flush.finish(g, failure);
        } finally {
            unclaimed = false;
        }
    }

    private void startAfterRead(Graph g) {
        g.agenda.addTask(g, () -> {
            if (g.transaction == null) {
                g.failures.add(g, start(g));
            } else {
                g.agenda.afterTurn(g, () -> startAfterRead(g)); // A rollback closes it before it has done anything.
            }
        });
    }

    /** Returns the first run's failure, if no handler took it. */
    private @Nullable Throwable start(Graph g) {
        if (g.transaction != null) {
            g.transaction.created(this);
        }
        long started = g.clock;
        stampReads(g);
        Throwable failure = g.claims.firstRun(g, this);
        if (failure != null) {
            closeAfterFirstFailure();
            failure = Owner.handle(g, owner, failure);
        }
        finishTurn(g, started);
        return failure;
    }

    private void closeAfterFirstFailure() {
        if (!survivesFirstFailure) {
            close();
        }
    }

    /** Tells whether another effect or a computed owns this one, and so may close it in the same flush. */
    final boolean waitsForOthers() {
        return owner != null && owner.mayBeClosedByRerun;
    }

    /** Runs the effect if an input has changed. */
    final void refresh(Graph g) {
        flags &= ~(STALE | NOTIFIED);
        if (log != null && log.intercepts(g, this)) {
            return;
        }
        long started = g.clock;
        Throwable failure;
        try {
            failure = has(DIRTY) || hasChangedInput(g) ? run(g) : null;
        } catch (Throwable overflow) {
            flags |= DIRTY | SPOILED;
            failure = overflow;
        }
        if (failure != null) {
            report(g, failure);
        }
        if (g.clock != started || ((g.due & Agenda.AFTER_READ) | (flags & SPOILED)) != 0) {
            finishTurn(g, started);
        }
    }

    private boolean hasChangedInput(Graph g) {
        for (int index = 0; index < inputCount; index++) {
            ValueNode input = input(index);
            if (input.isOutdated(g)) {
                Pull.update(g, input, 0);
            }
            if (input.changedAt > readAt(index)) {
                return true;
            }
        }
        forgetStamps();
        checkedAt = g.clock;
        if (g.isProbed()) {
            g.probes.tell(g, Probe.Event.UNCHANGED, this, null);
        }
        return false;
    }

    /** Runs the body, and returns what it threw. */
    final @Nullable Throwable run(Graph g) {
        if (owner != null) {
            owner.closeOwned(g);
        }
        if (isClosed()) {
            return null;
        }
        boolean probed = g.isProbed();
        if (probed) {
            g.probes.starting(g, this);
        }
        Node outerReader = g.reader;
        int outerCursor = g.cursor;
        long started = g.clock;
        Throwable failure = null;
        Runnable sequel = null;
        flags &= ~(DIRTY | STAMPED);
        forgetStamps();
        g.reader = this;
        g.cursor = 0;
        try {
            sequel = invoke();
        } catch (Throwable thrown) {
            failure = thrown;
        }
        int inputsRead = g.cursor;
        g.reader = outerReader;
        g.cursor = outerCursor;
        if (failure != null || inputsRead != inputCount || isClosed()) {
            finishRun(g, inputsRead, failure);
        }
        checkedAt = g.clock;
        if (checkedAt != started) {
            g.clock++; // A result that was forgotten during the run must come back with a later timestamp.
        }
        if (sequel != null && !isClosed()) {
            failure = Flush.runIsolated(g, sequel);
        }
        if (probed) {
            g.probes.finished(g, this, false, failure);
        }
        return failure;
    }

    private void finishRun(Graph g, int inputsRead, @Nullable Throwable failure) {
        if (isClosed()) {
            if (owner != null) {
                owner.closeOwned(g); // The body went on creating after it closed its own effect.
            }
        } else if (failure instanceof Error) {
            flags |= DIRTY | SPOILED; // It keeps its old inputs, as the error may have struck before any read.
        } else {
            Edges.truncate(g, this, inputsRead);
        }
    }

    private void report(Graph g, Throwable failure) {
        Throwable unhandled = Owner.handle(g, owner, failure);
        if (unhandled != null && unclaimed) {
            closeAfterFirstFailure();
        }
        g.failures.add(g, unhandled);
    }

    /** Starts what the turn's reads left to start, and counts the turn if any of that changed a signal. */
    private void finishTurn(Graph g, long started) {
        if (has(SPOILED)) {
            Recovery.repairEffect(g, this);
        }
        if ((g.due & Agenda.AFTER_READ) != 0 && !g.agenda.finishRead(g, owner) && unclaimed) {
            closeAfterFirstFailure(); // What it read could not start, such as a timer on a thread with no scheduler.
        }
        RuntimeException runaway = g.lastBatchedWrite > started ? g.runaways.countWritingRun(g, this) : null;
        if (runaway != null) {
            if (unclaimed) {
                close();
            }
            g.failures.add(g, Owner.handle(g, owner, runaway));
        }
    }

    /** Must precede a change, and any code that could make one, so that a running effect can tell what it missed. */
    static void stampReads(Graph g) {
        if (g.reader instanceof EffectNode effect) {
            effect.log().stamp(g.inputsRead(), g.clock);
        }
    }

    private void forgetStamps() {
        if (log != null) {
            log.stamped = 0;
        }
    }

    @Override
    final long readAt(int index) {
        return log != null && index < log.stamped ? log.readAt[index] : checkedAt;
    }

    final EffectLog log() {
        if (log == null) {
            log = new EffectLog();
        }
        return log;
    }

    /** Tells whether the effect has been closed, by itself or with its owner. */
    public final boolean isClosed() {
        return !has(OBSERVED);
    }

    /** Stops the effect at once, and closes what it owns. Inside a computed, cleanups wait for the end of the read. */
    public final void close() {
        Graph g = Confinement.require(this, "close");
        if (owner != null) {
            owner.close(g);
            return;
        }
        Runnable cleanup = stop(g);
        if (cleanup != null && g.depth > 0) {
            g.agenda.addTask(g, cleanup);
        } else if (cleanup != null) {
            Flush.batch(g, () -> g.failures.add(g, Flush.runIsolated(g, cleanup)));
        } else {
            Flush.finish(g, null);
        }
    }

    /** Unsubscribes for good, and returns the last cleanup. What the effect owns is left to its {@link #owner}. */
    final @Nullable Runnable stop(Graph g) {
        if (isClosed()) {
            return null;
        }
        Edges.truncate(g, this, 0);
        flags = 0;
        return dropBody();
    }

    @Override
    public final String toString() {
        return name();
    }
}
