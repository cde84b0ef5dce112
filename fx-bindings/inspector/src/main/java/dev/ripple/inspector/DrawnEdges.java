package dev.ripple.inspector;

import dev.ripple.inspector.Subject.Role;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Neighbours;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Lists a node's inputs and readers as a subject has them drawn: without plumbing, and looking through parts and inner
 * groups. A long list is slow to make, so it is kept until the next wave.
 */
final class DrawnEdges {
    /** A search looks at this many nodes. Direct neighbours past that are counted without a look at them. */
    private static final int MOST_EXAMINED = 2_000;
    /** A search for one reader of a group, which is made for many groups, is shorter. */
    private static final int MOST_SAMPLED = 64;

    private final Subject subject;
    private final Map<NodeView, Neighbours> inputs = new HashMap<>();
    private final Map<NodeView, Neighbours> readers = new HashMap<>();

    DrawnEdges(Subject subject) {
        this.subject = subject;
    }

    Subject subject() {
        return subject;
    }

    Neighbours inputs(NodeView node) {
        return kept(node, inputs, this::searchInputs);
    }

    Neighbours readers(NodeView node) {
        return kept(node, readers, this::searchReaders);
    }

    /** Tells whether a node is drawn in its own right. A group is, if something of the subject but a group reads it. */
    boolean standsAlone(NodeView node) {
        Role role = subject.roleOf(node);
        return role == Role.NODE
                || (role == Role.GROUP && nodesReading(node, MOST_SAMPLED).count() > 0);
    }

    /** Tells whether an input is listed as it is for a reader, and so neither left out nor looked through. */
    boolean isListedFor(NodeView input, NodeView reader) {
        Role role = subject.roleOf(input);
        if (role != Role.GROUP || subject.roleOf(reader) != Role.GROUP) {
            return role == Role.NODE || role == Role.GROUP;
        }
        // A group that lies within a cluster stands for all its members at once, which spares a search through them.
        Optional<Cluster> cluster = subject.clusterOf(input);
        return cluster.isPresent() && !cluster.equals(subject.clusterOf(reader));
    }

    void forget() {
        inputs.clear();
        readers.clear();
    }

    private Neighbours searchInputs(NodeView node) {
        Predicate<NodeView> listed = input -> isListedFor(input, node);
        return Neighbours.inputs(node, listed, has(Role.OUTSIDE).or(listed).negate(), MOST_EXAMINED);
    }

    private Neighbours searchReaders(NodeView node) {
        Neighbours nodes = nodesReading(node, MOST_EXAMINED);
        if (subject.roleOf(node) == Role.GROUP) {
            return nodes;
        }
        List<NodeView> groups = Neighbours.readers(
                        node,
                        has(Role.GROUP).and(this::standsAlone),
                        has(Role.GROUP).or(has(Role.PART)),
                        MOST_EXAMINED)
                .nodes();
        return new Neighbours(
                Stream.concat(nodes.nodes().stream(), groups.stream()).toList(),
                nodes.count() + groups.size(),
                nodes.whole());
    }

    private Neighbours nodesReading(NodeView node, int mostExamined) {
        return Neighbours.readers(node, has(Role.NODE), has(Role.PART), mostExamined);
    }

    private Predicate<NodeView> has(Role role) {
        return node -> subject.roleOf(node) == role;
    }

    private static Neighbours kept(
            NodeView node, Map<NodeView, Neighbours> kept, Function<NodeView, Neighbours> search) {
        Neighbours found = kept.containsKey(node) ? kept.get(node) : search.apply(node);
        if (!found.whole() || found.count() >= MOST_EXAMINED) {
            kept.put(node, found);
        }
        return found;
    }
}
