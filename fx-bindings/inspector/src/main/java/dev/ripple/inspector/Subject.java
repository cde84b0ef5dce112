package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Nodes;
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
        /** A node that is drawn as one, however many other groups it is built from, which are looked through. */
        GROUP,
        /** A step in the work of its readers, which are drawn as reading what it reads. */
        PART
    }

    /** Returns the nodes from which the picture is explored, the most important first. */
    List<NodeView> roots();

    /** Says what a node is to the subject. It is asked often, and may not use signals. */
    Role roleOf(NodeView node);

    /** Returns the cluster that a node is drawn in, if any. A group is in the cluster that holds all its members. */
    default Optional<Cluster> clusterOf(NodeView node) {
        return Optional.empty();
    }

    /** Returns what to call a node. */
    default String nameOf(NodeView node) {
        return Nodes.name(node);
    }

    /** Returns what a node means to the user, such as the heading beside a cell, or an empty text. */
    default String headingOf(NodeView node) {
        return "";
    }

    /** Rewrites the text of one of a node's values as the user knows it, such as {@code 6%} for {@code 0.06}. */
    default String format(NodeView node, String value) {
        return value;
    }

    /** Tells whether to say where in the Java source a node was made, which means nothing for a sheet's cell. */
    default boolean showsOrigins() {
        return true;
    }

    /** Tells whether a change to a node concerns the subject. It may not use signals. */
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
