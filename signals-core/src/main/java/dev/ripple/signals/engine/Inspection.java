package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.BUSY;
import static dev.ripple.signals.engine.Flags.EMPTY;
import static dev.ripple.signals.engine.Flags.FAILED;
import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.UNSETTLED;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A look at one node that never subscribes, evaluates or polls. The public view of a node extends it. */
public abstract class Inspection {
    /** The node that is looked at. */
    protected final Node node;

    /** Makes a look at {@code node}. */
    protected Inspection(Node node) {
        this.node = node;
    }

    /** Returns the node's one view, which the node then holds. */
    public static Object viewOf(Node node, Function<Node, Inspection> create) {
        Extras rare = node.extras();
        if (rare.view == null) {
            rare.view = create.apply(node);
        }
        return rare.view;
    }

    /** Returns the node behind a public view. */
    public static Node nodeOf(Object view) {
        return ((Inspection) view).node;
    }

    /** Returns the node behind a signal, which is the signal itself or else what its view shows. A constant has none. */
    public static @Nullable ValueNode nodeOf(Object signal, Supplier<Optional<?>> view) {
        Object found = signal instanceof ValueNode ? signal : view.get().orElse(null);
        Object node = found instanceof Inspection look ? look.node : found;
        return node instanceof ValueNode value ? value : null;
    }

    /** Returns the effects that a source has started as it attached. */
    public static List<Node> helpersOf(Node node) {
        Attachment attachment = node instanceof ValueNode ? node.attachment() : null;
        return attachment == null ? List.of() : List.copyOf(attachment.helpers);
    }

    /** Returns the source that started an effect as it attached, if one did. */
    public static @Nullable Node sourceOf(Node helper) {
        Attachment attachment = helper instanceof EffectNode ? helper.attachment() : null;
        return attachment == null ? null : attachment.node;
    }

    /** Refuses another thread, and adopts nothing. */
    private Graph home() {
        Graph home = HandOver.home(node.graph);
        if (home.confinement.joinable && home.confinement.creator != Thread.currentThread()) {
            throw Confinement.refusal("inspect", node, home);
        }
        return home;
    }

    /** Returns what messages call the node. */
    public final String name() {
        return node.name();
    }

    /** Tells whether the node has a body that gives its value. */
    protected final boolean hasFormula() {
        return node.has(FORMULA);
    }

    /** Tells whether the node follows something outside the graph. */
    protected final boolean isSource() {
        return node instanceof ValueNode && node.attachment() != null;
    }

    /** Tells whether the node's body has never run to an end. */
    protected final boolean isNew() {
        return node.has(EMPTY) && !node.has(FAILED);
    }

    /** Tells whether the node is on the caller stack. */
    protected final boolean isRunning() {
        return home().reader == node || node.has(BUSY);
    }

    /** Tells whether something upstream may have changed since the node last ran. */
    protected final boolean isOutdated() {
        return node instanceof ValueNode value ? value.isOutdated(home()) : node.has(UNSETTLED);
    }

    /** Tells whether the node is an open effect, or one depends on it. */
    public final boolean isObserved() {
        home();
        return node.has(OBSERVED);
    }

    /** Returns the value that the node last had, if any. */
    public final @Nullable Object lastValue() {
        home();
        return node instanceof ValueNode value && !node.has(EMPTY) ? value.storedValue() : null;
    }

    /** Returns the exception that the node last had in place of a value. */
    public final Optional<Throwable> failure() {
        home();
        return Optional.ofNullable(node instanceof ValueNode value ? value.failure() : null);
    }

    /** Returns the members of the cycle that the node last failed in. */
    protected final List<? extends Node> cycleNodes() {
        home();
        Cycle cycle = node.cycle();
        return cycle == null ? List.of() : cycle.members;
    }

    /** Returns what the node read in its last run, in that order. */
    protected final <V> List<V> inputNodes(Function<Node, V> viewOf) {
        home();
        return distinct(node.inputCount, node::input, Integer.MAX_VALUE, viewOf);
    }

    /** Returns the first {@code most} of the observed nodes that read this one. */
    protected final <V> List<V> readerNodes(int most, Function<Node, V> viewOf) {
        home();
        return node instanceof ValueNode value ? distinct(value.readerEnd, value::reader, most, viewOf) : List.of();
    }

    /** It is no stream, as a search calls it for thousands of nodes with a neighbour or two each. */
    private static <V> List<V> distinct(int count, IntFunction<@Nullable Node> at, int most, Function<Node, V> viewOf) {
        Collection<V> found = count <= 1 ? new ArrayList<>(count) : new LinkedHashSet<>();
        for (int index = 0; index < count && found.size() < most; index++) {
            Node next = at.apply(index);
            if (next != null) {
                found.add(viewOf.apply(next));
            }
        }
        return List.copyOf(found);
    }

    /** Returns the number of readers, in constant time. */
    public final int readerCount() {
        home();
        return node instanceof ValueNode value ? value.readerCount() : 0;
    }

    @Override
    public final String toString() {
        return name();
    }
}
