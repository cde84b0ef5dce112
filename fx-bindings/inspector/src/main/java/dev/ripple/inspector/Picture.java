package dev.ripple.inspector;

import dev.ripple.inspector.Diagram.Box;
import dev.ripple.inspector.Diagram.Link;
import dev.ripple.inspector.Diagram.Shape;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The nodes that are drawn: all of a small subject, or else those near the focus, with the rest folded into counts. */
final class Picture {
    static final Picture EMPTY = new Picture(Set.of(), new DrawnEdges(() -> new Connected(List.of())));

    private static final Reach WHOLE = new Reach(41, Integer.MAX_VALUE, 41);
    private static final Reach NEAR = new Reach(12, 3, 3);
    private static final int MOST_FOLLOWED = 500;
    /** A fold of fewer nodes is a bare count, as the rim of a picture has many of them. */
    private static final int FEWEST_NAMED = 10;

    private final Set<NodeView> nodes;
    private final DrawnEdges edges;
    private final Set<NodeView> roots = new HashSet<>();
    private final List<Box> boxes = new ArrayList<>();
    private final Set<Link> links = new LinkedHashSet<>();

    /** Stands for those inputs, or those readers, of a node that are not drawn. */
    record Fold(NodeView owner, boolean ofInputs) {}

    private record Reach(int nodes, int hops, int fan) {}

    private Picture(Set<NodeView> nodes, DrawnEdges edges) {
        this.edges = edges;
        this.nodes = nodes;
    }

    /** The nodes of {@code extra} are drawn only if everything fits. */
    static Picture of(Subject subject, DrawnEdges edges, List<NodeView> focus, Stream<NodeView> extra) {
        List<NodeView> roots = subject.roots();
        List<NodeView> all = Stream.concat(Stream.concat(roots.stream(), focus.stream()), extra)
                .distinct()
                .limit(WHOLE.nodes)
                .toList();
        // A first pass meets the groups' namesakes, whose readers are then found at once.
        choose(edges, all, focus);
        Set<NodeView> nodes = choose(edges, all, focus);
        var picture = new Picture(nodes, edges);
        roots.stream().limit(MOST_FOLLOWED).forEach(picture.roots::add);
        nodes.forEach(picture::link);
        nodes.forEach(picture::add);
        return picture;
    }

    private static Set<NodeView> choose(DrawnEdges edges, List<NodeView> all, List<NodeView> focus) {
        Set<NodeView> nodes = explore(edges, all, WHOLE);
        return nodes.size() < WHOLE.nodes ? nodes : explore(edges, focus.isEmpty() ? all.subList(0, 1) : focus, NEAR);
    }

    /** Returns up to {@code limit} nodes, those nearest to {@code start} first. */
    static Set<NodeView> explore(DrawnEdges edges, List<NodeView> start, int limit) {
        return explore(edges, start, new Reach(limit, Integer.MAX_VALUE, limit));
    }

    private static Set<NodeView> explore(DrawnEdges edges, List<NodeView> start, Reach reach) {
        Set<NodeView> found = new LinkedHashSet<>();
        List<NodeView> ring = start;
        for (int hop = 0; !ring.isEmpty(); hop++) {
            List<NodeView> next = new ArrayList<>();
            for (NodeView node : ring) {
                if (found.size() < reach.nodes && found.add(node) && hop < reach.hops) {
                    Stream.of(edges.inputs(node), edges.readers(node))
                            .flatMap(neighbours -> neighbours.nodes().stream().limit(reach.fan))
                            .forEach(next::add);
                }
            }
            ring = next;
        }
        return found;
    }

    /** A search may give up before it finds an edge, so each is looked for from both ends. */
    private void link(NodeView node) {
        drawn(edges.inputs(node)).forEach(input -> links.add(new Link(input, node)));
        drawn(edges.readers(node)).forEach(reader -> links.add(new Link(node, reader)));
    }

    private Stream<NodeView> drawn(DrawnEdges.Found neighbours) {
        return neighbours.nodes().stream().filter(nodes::contains);
    }

    private void add(NodeView node) {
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
                node.failure().isPresent()
                        ? 0
                        : Widgets.brief(Values.describe(node)).length()));
        fold(new Fold(node, true), edges.inputs(node));
        fold(new Fold(node, false), edges.readers(node));
    }

    private void fold(Fold fold, DrawnEdges.Found neighbours) {
        long shown = links.stream()
                .filter(link -> fold.ofInputs
                        ? link.to().equals(fold.owner) && shows(link.from())
                        : link.from().equals(fold.owner) && shows(link.to()))
                .count();
        long hidden = neighbours.count() - shown;
        if (hidden > 0) {
            String what = hidden < FEWEST_NAMED ? "" : fold.ofInputs ? " inputs" : " readers";
            String name = "+" + neighbours.without(shown) + what;
            boxes.add(new Box(fold, name, Shape.FOLD, 0));
            links.add(fold.ofInputs ? new Link(fold, fold.owner) : new Link(fold.owner, fold));
        }
    }

    DrawnEdges edges() {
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
