package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.EMPTY;
import static dev.ripple.signals.engine.Flags.FAILED;
import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.KNOWN_CLEAN;
import static dev.ripple.signals.engine.Flags.MAYBE_OUTDATED;
import static dev.ripple.signals.engine.Flags.POLLING;
import static dev.ripple.signals.engine.Flags.UNOBSERVED;
import static dev.ripple.signals.engine.Flags.UNSETTLED;

import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A node that others can read: a Var, a computed or a source. Its subclasses store the value, each in its own type. */
public abstract class ValueNode extends Node {
    static final @Nullable Object[] NO_READERS = {};

    /** The graph's clock when the result last changed. */
    long changedAt;

    /** Each reader is listed as a {@link Node} or as a {@link WeakEntry}. */
    @Nullable Object firstReader;

    /** In order of subscription, with null where a reader has left. The last one is never null. */
    @Nullable Object[] readers = NO_READERS;

    int readerEnd;

    /** How many readers are listed as themselves. */
    int strongReaders;

    int firstReaderEdge;

    /** Each reader's index of this node among its inputs. Index 0 counts the gaps in {@link #readers}. */
    int[] readerEdges = NO_INDICES;

    /** The first of this node's edges in the {@link UnobservedIndex}. */
    int indexEdge;

    /** Where a reader with many inputs has this node among them, which reveals a repeated read. */
    int readIndex;

    /** While on the caller stack, the node below. */
    @Nullable ValueNode caller;

    /** While on the caller stack below another node, how far this one has got through its inputs. */
    int cursor;

    ValueNode() {}

    /** Starts the node as a computed that has not run. */
    protected final void startAsComputed(Object body) {
        Objects.requireNonNull(body, "A computed needs a body, but it was null.");
        flags = FORMULA | UNOBSERVED | DIRTY | EMPTY;
        Graph g = Confinement.current();
        checkedAt = g.depth == 0 ? 0 : -g.reads;
    }

    /** Tells whether a body in the current read created this computed, and it has not finished a run yet. */
    final boolean isNewIn(Graph g) {
        return checkedAt == -g.reads;
    }

    final boolean wasEverChecked() {
        return checkedAt > 0;
    }

    /** Turns a new computed into a source. See {@link Attachment}. */
    public final void startAsSource(UnaryOperator<Runnable> attach) {
        extras().attachment = new Attachment(this, attach);
        flags |= POLLING;
    }

    final boolean isOutdated(Graph g) {
        return has(MAYBE_OUTDATED) && (has(UNSETTLED) || checkedAt < trustedSince(g));
    }

    /** Returns the earliest check that still counts for a node which marks do not reach at once. */
    private long trustedSince(Graph g) {
        if (has(UNOBSERVED)) {
            return has(KNOWN_CLEAN) ? g.indexSince : g.clock;
        }
        return has(g.agenda.routers.suspectFlag) ? g.clock : 0;
    }

    /** Returns null for a reader that has left, or has been collected. */
    final @Nullable Node reader(int slot) {
        return WeakEntry.resolve(readerEntry(slot));
    }

    final @Nullable Object readerEntry(int slot) {
        return slot == 0 ? firstReader : readers[slot];
    }

    final int readerCount() {
        return readerEnd <= 1 ? readerEnd : readerEnd - readerEdges[0];
    }

    final @Nullable Throwable failure() {
        return has(FAILED) ? extras().failure : null;
    }

    final void fail(Throwable failure, @Nullable Cycle cycle) {
        Extras rare = extras();
        rare.failure = failure;
        rare.cycle = cycle;
        flags |= FAILED;
    }

    final void clearFailure() {
        if (has(FAILED)) {
            Extras rare = extras();
            rare.failure = null;
            rare.cycle = null;
        }
        flags &= ~(FAILED | EMPTY);
    }

    /** Tells whether this is a Var, whose body can be given and taken away. */
    public boolean isVar() {
        return false;
    }

    /** Tells whether a plain read calls the body as plain code, which leaves the node free to join any graph. */
    protected boolean claimsNoThread() {
        return attachment() != null;
    }

    /** Returns the value as it is stored, boxed, however old it is. */
    public abstract @Nullable Object storedValue();

    /** Tells whether this node would take {@code next} for no change from {@code old}. */
    abstract boolean isSame(@Nullable Object old, @Nullable Object next);

    /** Runs the body, stores its value, and tells whether that differs from the one stored before. */
    protected abstract boolean compute();

    /** Stores the body, which must be of the type that {@link #compute} runs. */
    protected abstract void setBody(@Nullable Object body);

    /** Copies the value to the prior value, to which a batch may return. */
    abstract void keepPrior(Graph g);

    /** Copies the prior value back. */
    abstract void restorePrior();

    /** Returns an action that puts the value back as it is now. */
    abstract Runnable saveValue();

    /** Shows the name and the stored value, without evaluating anything. */
    @Override
    public final String toString() {
        return Names.withValue(this);
    }
}
