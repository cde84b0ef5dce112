package dev.ripple.demo.visualizer;

import dev.ripple.signals.NodeView;
import java.util.List;
import java.util.Optional;

/** The part of a thread's graph that a {@link VisualizerPane} is about. All else is plumbing, which it leaves out. */
public interface Subject {
    /** Returns the nodes from which the picture is explored, the most important first. */
    List<NodeView> roots();

    /** Tells whether a node belongs to the subject. It is asked often, and may not use signals. */
    boolean includes(NodeView node);

    /** Tells whether a node of the subject counts as a formula. */
    default boolean counts(NodeView node) {
        return node.kind() == NodeView.Kind.COMPUTED || node.kind() == NodeView.Kind.FORMULA;
    }

    /** Says how many of the subject's nodes count as formulas, as in {@code 12,480}. */
    String formulaCount();

    /** Returns the node with exactly this name, if the subject knows a way to it other than exploring. */
    default Optional<NodeView> find(String name) {
        return Optional.empty();
    }

    /** Catches up with a graph that may have changed, above all near {@code focus}. */
    default void refresh(List<NodeView> focus) {}
}
