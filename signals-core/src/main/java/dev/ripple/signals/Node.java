package dev.ripple.signals;

import static dev.ripple.signals.Flags.CYCLIC;
import static dev.ripple.signals.Flags.EMPTY;
import static dev.ripple.signals.Flags.FAILED;
import static dev.ripple.signals.Flags.LOOSE;
import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.UNSETTLED;
import static dev.ripple.signals.Flags.VOUCHED;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A vertex of the graph: a Var, a computed or an effect. It holds the data; {@link Pull}, {@link Push} and {@link
 * Edges} hold the algorithm.
 *
 * <p>The first input and the first reader are fields, because most nodes have no more. Index 0 of the arrays is
 * therefore free. Each edge knows its index at the other end, so that it can be removed in constant time.
 */
abstract class Node implements NodeView {
    /** In {@link #readIndex}: no computed or effect has read the Var since a batch wrote it. */
    static final int UNREAD = -1;

    int flags;
    Graph graph = Graph.NONE;

    /** The graph's clock when the result last changed. */
    long changedAt;
    /** The clock when the inputs were last checked. For an unread Var, the {@link #changedAt} of its prior value. */
    long checkedAt;

    @Nullable Node firstInput;

    @Nullable Node[] inputs = Edges.NO_NODES;

    int inputCount;
    int firstInputSlot;
    int[] inputSlots = Edges.NO_INDICES;

    @Nullable Node firstReader;
    /** In order of subscription, with null where a reader has left. The last one is never null. */
    @Nullable Node[] readers = Edges.NO_NODES;

    int readerEnd;
    int firstReaderEdge;
    /** Each reader's index of this node among its inputs. Index 0 counts the gaps in {@link #readers}. */
    int[] readerEdges = Edges.NO_INDICES;

    /** The first of this node's edges in the {@link LooseIndex}. */
    int looseEdge;

    /** The next input to check or to expect from the body. Complemented while tracking is off. */
    int cursor;
    /** Where the latest reader put this node among its inputs, which reveals a repeated read. */
    int readIndex;
    /** While busy, the order of the visit, or of the earliest visit that it is in a cycle with. */
    int order;
    /** While on the caller stack, the node below. */
    @Nullable Node caller;

    @Nullable Extras extras;

    /** A string, or something that supplies one when asked. */
    @Nullable Object name;

    final boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    @SuppressWarnings("NullAway") // No input below inputCount is null.
    final Node input(int index) {
        return index == 0 ? firstInput : inputs[index];
    }

    /** Returns null for a reader that has left, or has been collected. */
    final @Nullable Node reader(int slot) {
        return StandIn.resolve(readerEntry(slot));
    }

    final @Nullable Node readerEntry(int slot) {
        return slot == 0 ? firstReader : readers[slot];
    }

    final Extras extras() {
        Extras present = extras;
        if (present == null) {
            extras = present = new Extras();
        }
        return present;
    }

    /** Returns a source's own attachment, or for an effect that of the source that it helps. */
    final @Nullable Attachment attachment() {
        return extras == null ? null : extras.attachment;
    }

    final @Nullable Cycle cycle() {
        return has(CYCLIC) ? extras().cycle : null;
    }

    final boolean isOutdated(Graph g) {
        return has(UNSETTLED | LOOSE) && (has(UNSETTLED) || checkedAt < (has(VOUCHED) ? g.indexSince : g.clock));
    }

    /** Makes the value current and records the running reader's dependency on it, or throws the node's failure. */
    final void read() {
        Graph g = graph;
        Node reader = g.reader;
        boolean asExpected = g.thread == Thread.currentThread() && (reader == null || reader.readsNext(this));
        if ((asExpected || Detour.take(this)) && has(UNSETTLED | LOOSE | FAILED)) {
            Pull.read(graph, this);
        }
    }

    /** Moves the cursor on if the last run read {@code input} at this point too. */
    private boolean readsNext(Node input) {
        int next = cursor;
        if (next == 0 ? firstInput != input : next < 0 || next >= inputs.length || inputs[next] != input) {
            return false;
        }
        cursor = next + 1;
        input.readIndex = next;
        return true;
    }

    final void fail(Throwable failure) {
        Extras rare = extras();
        rare.failure = failure;
        rare.cycle = null;
        flags = (flags & ~CYCLIC) | FAILED;
    }

    final void clearFailure() {
        if (has(FAILED)) {
            Extras rare = extras();
            rare.failure = null;
            rare.cycle = null;
        }
        flags &= ~(FAILED | CYCLIC | EMPTY);
    }

    /** Returns the name given by the user, or else makes one up and keeps it. */
    @Override
    public final String name() {
        Object known = name;
        if (known == null) {
            name = known = Names.invent(this);
        }
        return (String) (known instanceof Supplier<?> lazy ? lazy.get() : known);
    }

    @Override
    public final Kind kind() {
        return Inspection.kind(this);
    }

    @Override
    public final State state() {
        return Inspection.state(this);
    }

    @Override
    public final boolean isObserved() {
        Inspection.homeOf(this);
        return has(OBSERVED);
    }

    @Override
    public final @Nullable Object lastValue() {
        Inspection.homeOf(this);
        return has(EMPTY) ? null : storedValue();
    }

    @Override
    public final Optional<Throwable> failure() {
        Inspection.homeOf(this);
        return Optional.ofNullable(extras == null ? null : extras.failure);
    }

    @Override
    public final List<NodeView> cycleMembers() {
        Inspection.homeOf(this);
        Cycle cycle = cycle();
        return cycle == null ? List.of() : Collections.unmodifiableList(cycle.members());
    }

    @Override
    public final List<NodeView> inputs() {
        return Inspection.inputs(this);
    }

    @Override
    public final List<NodeView> readers(int most) {
        return Inspection.readers(this, most);
    }

    @Override
    public final int readerCount() {
        Inspection.homeOf(this);
        return Edges.readerCount(this);
    }

    /** Returns the input whose change makes the node run now, if it is one. */
    final @Nullable Node changedInput(Graph g) {
        for (int index = 0; index < inputCount && !input(index).isOutdated(g); index++) {
            if (input(index).changedAt > readAt(index)) {
                return input(index);
            }
        }
        return null;
    }

    /** Returns the clock when the node last read or checked its input at {@code index}. */
    long readAt(int index) {
        return checkedAt;
    }

    /** Returns the value as it is stored, boxed. */
    @Nullable Object storedValue() {
        return null;
    }

    @Override
    public final String toString() {
        return name();
    }

    /** Runs the body, stores its value, and tells whether that differs from the one stored before. */
    boolean compute() {
        throw new AssertionError("Only a node with a value is an input.");
    }

    /** The user's code that the node runs, if any. */
    @Nullable Object body() {
        return null;
    }

    /** Returns the lifetime that owns what the current run creates. */
    Lifetime lifetime(Graph g) {
        throw new AssertionError("Only a node with a body runs.");
    }
}
