package dev.ripple.demo.visualizer;

import dev.ripple.demo.visualizer.Diagram.Box;
import dev.ripple.demo.visualizer.Diagram.Link;
import dev.ripple.demo.visualizer.Diagram.Shape;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The nodes that are drawn: all of a small subject, or else those near the focus, with the rest folded into counts. */
final class Picture {
    static final Picture EMPTY = new Picture(Set.of(), new Edges());

    private static final Reach WHOLE = new Reach(41, Integer.MAX_VALUE, 41);
    private static final Reach NEAR = new Reach(12, 3, 4);
    /** Of a node's inputs or readers, those past this many are counted without a look at them. */
    private static final int MOST_EXAMINED = 500;

    private final Set<NodeView> nodes;
    private final Edges edges;
    private final Set<NodeView> roots = new HashSet<>();
    private final List<Box> boxes = new ArrayList<>();
    private final Set<Link> links = new LinkedHashSet<>();

    /** Stands for those inputs, or those readers, of a node that are not drawn. */
    record Fold(NodeView owner, boolean ofInputs) {}

    private record Reach(int nodes, int hops, int fan) {}

    private Picture(Set<NodeView> nodes, Edges edges) {
        this.edges = edges;
        this.nodes = nodes;
    }

    /** The nodes of {@code extra} are drawn only if everything fits. */
    static Picture of(Subject subject, Edges edges, List<NodeView> focus, Stream<NodeView> extra) {
        List<NodeView> roots = subject.roots();
        List<NodeView> all = Stream.concat(Stream.concat(roots.stream(), focus.stream()), extra)
                .distinct()
                .limit(WHOLE.nodes)
                .toList();
        Set<NodeView> nodes = explore(subject, edges, all, WHOLE);
        if (nodes.size() == WHOLE.nodes) {
            nodes = explore(subject, edges, focus.isEmpty() ? all.subList(0, 1) : focus, NEAR);
        }
        var picture = new Picture(nodes, edges);
        roots.stream().limit(MOST_EXAMINED).forEach(picture.roots::add);
        nodes.forEach(node -> picture.add(node, subject));
        return picture;
    }

    /** Returns up to {@code limit} of the subject's nodes, those nearest to {@code start} first. */
    static Set<NodeView> explore(Subject subject, Edges edges, List<NodeView> start, int limit) {
        return explore(subject, edges, start, new Reach(limit, Integer.MAX_VALUE, limit));
    }

    private static Set<NodeView> explore(Subject subject, Edges edges, List<NodeView> start, Reach reach) {
        Set<NodeView> found = new LinkedHashSet<>();
        List<NodeView> ring = start;
        for (int hop = 0; !ring.isEmpty(); hop++) {
            List<NodeView> next = new ArrayList<>();
            for (NodeView node : ring) {
                if (found.size() < reach.nodes && found.add(node) && hop < reach.hops) {
                    included(edges.inputs(node), subject, reach.fan)
                            .limit(reach.fan)
                            .forEach(next::add);
                    included(edges.readers(node), subject, reach.fan)
                            .limit(reach.fan)
                            .forEach(next::add);
                }
            }
            ring = next;
        }
        return found;
    }

    private static Stream<NodeView> included(List<NodeView> nodes, Subject subject, int wanted) {
        return nodes.stream().limit(Math.max(wanted, MOST_EXAMINED)).filter(subject::includes);
    }

    /** Counts those of a node's inputs or readers that belong to the subject. */
    static long count(List<NodeView> nodes, Subject subject) {
        return included(nodes, subject, 0).count() + Math.max(0, nodes.size() - MOST_EXAMINED);
    }

    private void add(NodeView node, Subject subject) {
        Shape shape =
                switch (node.kind()) {
                    case VAR, SOURCE -> Shape.INPUT;
                    case FORMULA, COMPUTED -> Shape.DERIVED;
                    case EFFECT -> Shape.EFFECT;
                };
        boxes.add(new Box(
                node,
                node.name(),
                shape,
                node.failure().isPresent() ? 0 : Values.describe(node).length()));
        List<NodeView> inputs = edges.inputs(node);
        inputs.stream().filter(nodes::contains).forEach(input -> links.add(new Link(input, node)));
        fold(new Fold(node, true), inputs, subject);
        fold(new Fold(node, false), edges.readers(node), subject);
    }

    private void fold(Fold fold, List<NodeView> neighbours, Subject subject) {
        long hidden = count(neighbours, subject)
                - neighbours.stream().filter(nodes::contains).count();
        if (hidden > 0) {
            String name = String.format(
                    Locale.ROOT, "+%,d %s%s", hidden, fold.ofInputs ? "input" : "reader", hidden == 1 ? "" : "s");
            boxes.add(new Box(fold, name, Shape.FOLD, 0));
            links.add(fold.ofInputs ? new Link(fold, fold.owner) : new Link(fold.owner, fold));
        }
    }

    Edges edges() {
        return edges;
    }

    boolean shows(Object id) {
        return id instanceof NodeView node && nodes.contains(node);
    }

    /** Tells whether a node is drawn or is among the first roots, which the subject may light in its own view. */
    boolean follows(NodeView node) {
        return nodes.contains(node) || roots.contains(node);
    }

    /** Tells whether a link was there when the picture was taken. */
    boolean has(Link link) {
        return links.contains(link);
    }

    /** Leaves room for the links that come and go in a replay, so that nothing moves when they do. */
    Diagram diagram(Stream<Link> rewired) {
        Set<Link> all = new LinkedHashSet<>(links);
        rewired.filter(link -> shows(link.from()) && shows(link.to())).forEach(all::add);
        return new Diagram(List.copyOf(boxes), all);
    }
}
