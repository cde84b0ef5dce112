package dev.ripple.signals;

import static dev.ripple.signals.Flags.DIRTY;
import static dev.ripple.signals.Flags.EFFECT;
import static dev.ripple.signals.Flags.KEPT;
import static dev.ripple.signals.Flags.NOTIFIED;
import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.SPOILED;
import static dev.ripple.signals.Flags.STALE;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The node behind {@link Effect}. It is open while it is observed. */
final class EffectNode extends Node implements Effect {
    private static final long[] NO_STAMPS = {};

    int writingRuns;
    long countedTurn;

    private @Nullable Runnable body;
    private @Nullable Lifetime lifetime;
    private final @Nullable EffectNode ownerEffect;
    /** Whether a failure now would reach the creator in place of the handle, which it needs to close the effect. */
    private boolean unclaimed;

    /** The clock when each of the first {@link #stamped} inputs was read. The others were read after the last write. */
    private long[] readAt = NO_STAMPS;

    private int stamped;

    private EffectNode(Graph g, Runnable body) {
        this.body = Objects.requireNonNull(body, "An effect needs a body, but it was null.");
        graph = g;
        flags = EFFECT | OBSERVED;
        Lifetime owner = g.owner();
        flags |= owner != null && owner.keeper != null ? KEPT : 0;
        ownerEffect = owner == null ? null : owner.nearestEffect;
        lifetime = owner == null ? null : new Lifetime(g, owner, this);
        if (g.feedback.attaching != null) {
            g.feedback.enlist(this, g.feedback.attaching);
        }
        if (Probes.isOn(g)) {
            Probes.opened(g, this);
        }
    }

    static Effect create(Runnable body) {
        Graph g = Threads.current();
        if (g.depth > 0) {
            return createInComputed(g, body);
        }
        var effect = new EffectNode(g, body);
        effect.unclaimed = g.batchDepth == 0;
        Throwable failure;
        g.batchDepth++;
        try {
            failure = effect.start(g);
        } finally {
            g.batchDepth--;
        }
        try {
            Flush.finish(g, failure);
        } finally {
            effect.unclaimed = false;
        }
        return effect;
    }

    private static Effect createInComputed(Graph g, Runnable body) {
        Lifetime scope = g.runningScope();
        if (scope == null || !scope.defersEffects) {
            throw Writes.impure(g, "create an effect", "Create it outside, or inside Scope.deferred");
        }
        var effect = new EffectNode(g, body);
        effect.startAfterRead(g);
        return effect;
    }

    private void startAfterRead(Graph g) {
        g.chores.add(() -> {
            if (g.transaction == null) {
                g.failures.add(start(g));
            } else {
                Extensions.afterTurn(() -> startAfterRead(g)); // A rollback closes it before it has done anything.
            }
        });
    }

    /** Returns the first run's failure, if no handler took it. */
    private @Nullable Throwable start(Graph g) {
        if (g.transaction != null) {
            g.transaction.created(this);
        }
        long started = g.clock;
        g.stampReads();
        Throwable failure = g.claims.firstRun(g, this);
        if (failure != null) {
            close();
            failure = Lifetime.handle(g, lifetime, failure);
        }
        finishTurn(g, started);
        return failure;
    }

    @Nullable Keeper keeper() {
        return lifetime == null ? null : lifetime.keeper;
    }

    /** Refreshes the notified owners first, outermost first, because each may close what it owns. */
    void refreshWithOwners(Graph g) {
        while (has(NOTIFIED)) {
            EffectNode first = this;
            for (EffectNode owner = ownerEffect; owner != null; owner = owner.ownerEffect) {
                if (owner.has(NOTIFIED)) {
                    first = owner;
                }
            }
            first.refresh(g);
            if (first == this) {
                return;
            }
        }
    }

    /** Runs the effect if an input has changed. */
    void refresh(Graph g) {
        flags &= ~(STALE | NOTIFIED);
        if (Runaways.isStopped(g, this)) {
            Push.reopen(List.of(this));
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
        if (g.clock != started || g.choresPending || has(SPOILED)) {
            finishTurn(g, started);
        }
    }

    private void report(Graph g, Throwable failure) {
        Throwable unhandled = Lifetime.handle(g, lifetime, failure);
        if (unhandled != null && unclaimed) {
            close();
        }
        g.failures.add(unhandled);
    }

    private boolean hasChangedInput(Graph g) {
        for (int index = 0; index < inputCount; index++) {
            Node input = input(index);
            if (input.isOutdated(g)) {
                Pull.update(g, input);
            }
            if (input.changedAt > readAt(index)) {
                return true;
            }
        }
        stamped = 0;
        checkedAt = g.clock;
        if (Probes.isOn(g)) {
            Probes.unchanged(g, this);
        }
        return false;
    }

    @Override
    long readAt(int index) {
        return index < stamped ? readAt[index] : checkedAt;
    }

    /** Runs the body, and returns what it threw. */
    @Nullable Throwable run(Graph g) {
        if (lifetime != null) {
            lifetime.closeOwned(g);
        }
        Runnable action = body;
        if (action == null) {
            return null;
        }
        boolean probed = Probes.isOn(g);
        if (probed) {
            Probes.starting(g, this);
        }
        Node outer = g.reader;
        long started = g.clock;
        Throwable failure = null;
        flags &= ~DIRTY;
        cursor = 0;
        stamped = 0;
        g.reader = this;
        try {
            action.run();
        } catch (Throwable thrown) {
            failure = thrown;
        }
        g.reader = outer;
        if (body == null) {
            sweepAfterClosingItself(g);
        } else if (failure instanceof Error) {
            flags |= DIRTY | SPOILED; // It keeps its old inputs, as the error may have struck before any read.
        } else if (cursor != inputCount) {
            Edges.truncate(g, this, cursor);
        }
        checkedAt = g.clock;
        if (checkedAt != started) {
            g.clock++; // A result that was forgotten during the run must come back with a later timestamp.
        }
        if (probed) {
            Probes.finished(g, this, false, failure);
        }
        return failure;
    }

    private void sweepAfterClosingItself(Graph g) {
        Edges.truncate(g, this, 0);
        if (lifetime != null) {
            lifetime.closeOwned(g);
        }
    }

    /** Starts what the turn's reads left to start, and counts the turn if any of that changed a signal. */
    private void finishTurn(Graph g, long started) {
        if (has(SPOILED)) {
            g.observation.repair(g, this);
            flags &= ~SPOILED;
            Push.reopen(List.of(this));
            g.chores.expire();
        }
        if (g.choresPending && !g.chores.run(g, lifetime) && unclaimed) {
            close(); // What it read could not start, such as a timer on a thread with no scheduler.
        }
        if (g.lastBatchedWrite > started) {
            RuntimeException runaway = g.runaways.countWritingRun(g, this);
            if (runaway != null) {
                if (unclaimed) {
                    close();
                }
                g.failures.add(Lifetime.handle(g, lifetime, runaway));
            }
        }
    }

    /** Notes that the inputs read so far were read by {@code clock}, so that only later writes rerun the effect. */
    void stampReads(long clock) {
        int read = cursor < 0 ? ~cursor : cursor;
        if (read > readAt.length) {
            readAt = Arrays.copyOf(readAt, read * 2);
        }
        while (stamped < read) {
            readAt[stamped++] = clock;
        }
    }

    @Override
    public void close() {
        if (lifetime != null) {
            lifetime.close();
            return;
        }
        Graph g = Threads.require(this, "close");
        if (g.depth > 0) {
            g.chores.add(this::close);
        } else {
            stop(g);
            Flush.finish(g, null);
        }
    }

    /** Unsubscribes for good. What the effect owns is left to its lifetime. */
    void stop(Graph g) {
        Edges.truncate(g, this, 0);
        flags = EFFECT;
        body = null;
        cursor = cursor < 0 ? ~0 : 0; // The effect may be in mid-run.
        stamped = 0;
    }

    @Override
    public boolean isClosed() {
        return body == null;
    }

    @Override
    public Effect named(String name) {
        this.name = Names.checked(name);
        return this;
    }

    @Override
    public NodeView node() {
        return this;
    }

    @Override
    @Nullable Object body() {
        return body;
    }

    @Override
    Lifetime lifetime(Graph g) {
        if (lifetime == null) {
            lifetime = new Lifetime(g, null, this);
        }
        return lifetime;
    }
}
