package dev.ripple.signals;

import static dev.ripple.signals.Flags.BUSY;
import static dev.ripple.signals.Flags.EFFECT;
import static dev.ripple.signals.Flags.EMPTY;
import static dev.ripple.signals.Flags.FAILED;
import static dev.ripple.signals.Flags.FORMULA;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Translates a node's flags and edges for {@link NodeView}. */
final class Inspection {
    private Inspection() {}

    /** Refuses another thread, and adopts nothing. */
    static Graph homeOf(Node node) {
        Graph home = node.graph.home();
        if (home.origin != null && home.origin != Thread.currentThread()) {
            throw new ForeignThreadException("inspect", node.name(), home.origin);
        }
        return home;
    }

    static NodeView.Kind kind(Node node) {
        if (node.has(EFFECT)) {
            return NodeView.Kind.EFFECT;
        }
        if (node instanceof Var && !(node instanceof DerivedVar)) {
            return node.has(FORMULA) ? NodeView.Kind.FORMULA : NodeView.Kind.VAR;
        }
        return node.attachment() != null ? NodeView.Kind.SOURCE : NodeView.Kind.COMPUTED;
    }

    static NodeView.State state(Node node) {
        Graph home = homeOf(node);
        if (node.has(EFFECT) && node.body() == null) {
            return NodeView.State.CLOSED;
        }
        if (node.has(EMPTY) && !node.has(FAILED)) {
            return NodeView.State.NEW;
        }
        if (node.has(BUSY) || home.reader == node) {
            return NodeView.State.RUNNING;
        }
        return node.isOutdated(home) ? NodeView.State.STALE : NodeView.State.CURRENT;
    }

    static List<NodeView> inputs(Node node) {
        homeOf(node);
        if (node.inputCount <= 1) {
            return node.inputCount == 0 ? List.of() : List.of(node.input(0));
        }
        return IntStream.range(0, node.inputCount)
                .<NodeView>mapToObj(node::input)
                .distinct()
                .toList();
    }

    static List<NodeView> readers(Node node, int most) {
        homeOf(node);
        return IntStream.range(0, node.readerEnd)
                .<NodeView>mapToObj(node::reader)
                .filter(Objects::nonNull)
                .distinct()
                .limit(most)
                .toList();
    }
}
