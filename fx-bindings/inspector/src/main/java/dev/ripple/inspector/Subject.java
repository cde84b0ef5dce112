package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import java.util.List;
import java.util.Optional;

/** The part of a thread's graph that a {@link VisualizerPane} is about. All else is plumbing, which it leaves out. */
public interface Subject {
    /** What a node is to the subject. */
    enum Role {
        /** Plumbing. It is not drawn, nor is anything reached through it. */
        OUTSIDE,
        /** A node that is drawn. */
        NODE,
        /**
         * A node that is drawn as one, however many other groups it is built from, which are looked through. Groups of
         * one name are drawn as one too.
         */
        GROUP,
        /** A step in the work of its readers, which are drawn as reading what it reads. */
        PART
    }

    /** Returns the nodes from which the picture is explored, the most important first. */
    List<NodeView> roots();

    /** Says what a node is to the subject. It is asked often, and may not use signals. */
    Role roleOf(NodeView node);

    /** Tells whether a node is of a kind that is drawn. */
    default boolean includes(NodeView node) {
        Role role = roleOf(node);
        return role == Role.NODE || role == Role.GROUP;
    }

    /** Tells whether a write to a node is a change for the timeline to keep, as the tick of a clock may not be. */
    default boolean isEdited(NodeView node) {
        return includes(node);
    }

    /** Tells whether a node of the subject counts as a formula. */
    default boolean counts(NodeView node) {
        return node.kind() == NodeView.Kind.COMPUTED || node.kind() == NodeView.Kind.FORMULA;
    }

    /** Returns how many of the subject's nodes count as formulas, as far as it knows them. */
    long formulaCount();

    /** Tells whether {@link #formulaCount} is of all the formulas. */
    default boolean isCountWhole() {
        return true;
    }

    /** Returns the node with exactly this name, if the subject knows a way to it other than exploring. */
    default Optional<NodeView> find(String name) {
        return Optional.empty();
    }

    /** Catches up with a graph that may have changed, above all near {@code focus}. */
    default void refresh(List<NodeView> focus) {}
}
