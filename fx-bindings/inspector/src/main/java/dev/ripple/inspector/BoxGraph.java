package dev.ripple.inspector;

import dev.ripple.inspector.Subject.Role;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Neighbours;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A subject's graph with each {@link Cluster} as one vertex, at one moment. A box is a node or a cluster. Two boxes have
 * an edge only if a node of one reads a node of the other. A cluster's edges are those of a sample of its members.
 */
final class BoxGraph {
    private static final int MOST_SAMPLED = 50;

    private final DrawnEdges edges;
    private final Map<NodeView, Object> boxes = new HashMap<>();
    private final Map<Cluster, Set<NodeView>> samples = new HashMap<>();
    private final Map<Object, Set<NodeView>> noticed = new HashMap<>();
    private final Map<Object, Side> inputs = new HashMap<>();
    private final Map<Object, Side> readers = new HashMap<>();

    /** The boxes on one side of a box, how many more nodes there are known to be, and whether those are all. */
    record Side(Set<Object> boxes, long unexamined, boolean whole) {}

    /** The edges of the nodes in {@code known} are followed whether or not a cluster's sample has them. */
    BoxGraph(DrawnEdges edges, List<NodeView> known) {
        this.edges = edges;
        known.forEach(node -> noticed.computeIfAbsent(boxOf(node), box -> new LinkedHashSet<>())
                .add(node));
    }

    DrawnEdges edges() {
        return edges;
    }

    Object boxOf(NodeView node) {
        return boxes.computeIfAbsent(
                node,
                absent -> edges.subject()
                        .clusterOf(node)
                        .<Object>map(cluster -> cluster)
                        .orElse(node));
    }

    static int sampleSize(Cluster cluster) {
        return Math.min(MOST_SAMPLED, cluster.size());
    }

    Set<NodeView> sample(Cluster cluster) {
        return samples.computeIfAbsent(cluster, absent -> new LinkedHashSet<>(cluster.sample(sampleSize(cluster))));
    }

    /** Returns the node of a box, or those of a cluster's members that are known. */
    List<NodeView> members(Object box) {
        if (!(box instanceof Cluster cluster)) {
            return List.of((NodeView) box);
        }
        Set<NodeView> members = new LinkedHashSet<>(noticed.getOrDefault(box, Set.of()));
        members.addAll(sample(cluster));
        return List.copyOf(members);
    }

    Side inputs(Object box) {
        return inputs.computeIfAbsent(box, absent -> {
            List<Neighbours> found = new ArrayList<>();
            members(box).stream()
                    .filter(member -> !isGroupWithin(member, box))
                    .forEach(member -> found.add(edges.inputs(member)));
            return side(found, box, true);
        });
    }

    Side readers(Object box) {
        return readers.computeIfAbsent(box, absent -> {
            List<Neighbours> found = new ArrayList<>();
            Set<NodeView> groups = new LinkedHashSet<>();
            for (NodeView member : members(box)) {
                Neighbours next = edges.readers(member);
                found.add(next);
                next.nodes().stream().filter(node -> isGroupWithin(node, box)).forEach(groups::add);
            }
            groups.stream().limit(MOST_SAMPLED).forEach(group -> found.add(edges.readers(group)));
            return side(found, box, false);
        });
    }

    /** Tells whether a node is a group of a cluster's members. That it reads them is no edge of the cluster. */
    boolean isGroupWithin(NodeView node, Object box) {
        return box instanceof Cluster
                && edges.subject().roleOf(node) == Role.GROUP
                && boxOf(node).equals(box);
    }

    private Side side(List<Neighbours> found, Object box, boolean ofInputs) {
        Set<Object> next = new LinkedHashSet<>();
        found.forEach(each -> each.nodes().stream()
                .filter(node -> ofInputs || !isGroupWithin(node, box))
                .forEach(node -> next.add(boxOf(node))));
        // Where there are clusters, the nodes that were not examined are most likely more of their members.
        if (box instanceof Cluster || next.stream().anyMatch(Cluster.class::isInstance)) {
            return new Side(next, 0, true);
        }
        Neighbours only = found.get(0);
        return new Side(next, only.count() - only.nodes().size(), only.whole());
    }
}
