package dev.ripple.inspector;

import dev.ripple.inspector.BoxGraph.Side;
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

/** The boxes that are drawn: all of a small subject, or else those near the focus, with the rest folded into counts. */
final class Picture {
    private static final Reach WHOLE = new Reach(33, Integer.MAX_VALUE, 33);
    private static final Reach NEAR = new Reach(14, 4, 4);
    private static final int MOST_FOLLOWED = 500;
    /** A fold of fewer nodes is a bare count, as the rim of a picture has many of them. */
    private static final int FEWEST_NAMED = 10;

    private final BoxGraph graph;
    private final Set<Object> drawn;
    private final Set<NodeView> followed = new HashSet<>();
    private final List<NodeView> loop;
    private final List<Box> boxes = new ArrayList<>();
    private final Set<Link> links = new LinkedHashSet<>();

    /** Stands for those inputs, or those readers, of a box that are not drawn. */
    record Fold(Object owner, boolean ofInputs) {}

    private record Reach(int boxes, int hops, int fan) {}

    private Picture(BoxGraph graph, Set<Object> drawn) {
        this.graph = graph;
        this.drawn = drawn;
        loop = drawn.stream()
                .flatMap(box -> graph.members(box).stream())
                .filter(node -> !node.cycleMembers().isEmpty())
                .findFirst()
                .map(failed -> CycleLoop.of(failed, List.of(), graph.edges().subject()))
                .orElse(List.of());
    }

    static Picture empty() {
        return of(new DrawnEdges(new Connected(List::of)), List.of(), Stream.empty());
    }

    /** The nodes of {@code extra} are drawn only if everything fits. */
    static Picture of(DrawnEdges edges, List<NodeView> focus, Stream<NodeView> extra) {
        List<NodeView> roots =
                edges.subject().roots().stream().limit(MOST_FOLLOWED).toList();
        List<NodeView> known = Stream.concat(roots.stream(), focus.stream()).toList();
        var graph = new BoxGraph(edges, known);
        List<Object> all = Stream.concat(known.stream(), extra)
                .map(graph::boxOf)
                .distinct()
                .limit(WHOLE.boxes)
                .toList();
        Set<Object> drawn = explore(graph, all, WHOLE);
        if (drawn.size() == WHOLE.boxes) {
            drawn = explore(
                    graph,
                    focus.isEmpty()
                            ? all.subList(0, Math.min(3, all.size()))
                            : focus.stream().map(graph::boxOf).toList(),
                    NEAR);
        }
        var picture = new Picture(graph, drawn);
        picture.followed.addAll(roots);
        drawn.forEach(picture::link);
        drawn.forEach(picture::add);
        return picture;
    }

    private static Set<Object> explore(BoxGraph graph, List<Object> start, Reach reach) {
        Set<Object> found = new LinkedHashSet<>();
        List<Object> ring = start;
        for (int hop = 0; !ring.isEmpty(); hop++) {
            List<Object> next = new ArrayList<>();
            for (Object box : ring) {
                if (found.size() < reach.boxes && found.add(box) && hop < reach.hops) {
                    Stream.of(graph.inputs(box), graph.readers(box))
                            .flatMap(side -> side.boxes().stream().limit(reach.fan))
                            .forEach(next::add);
                }
            }
            ring = next;
        }
        return found;
    }

    /** A search may give up before it finds an edge, so each is looked for from both ends. */
    private void link(Object box) {
        graph.inputs(box).boxes().stream().filter(drawn::contains).forEach(input -> links.add(new Link(input, box)));
        graph.readers(box).boxes().stream().filter(drawn::contains).forEach(reader -> links.add(new Link(box, reader)));
    }

    private void add(Object box) {
        List<NodeView> members = graph.members(box);
        followed.addAll(members);
        if (box instanceof Cluster cluster) {
            boolean written = members.stream().anyMatch(member -> shapeOf(member) == Shape.INPUT);
            int longest = ClusterProgress.longestText(cluster);
            boxes.add(new Box(box, cluster.name(), cluster.heading(), written ? Shape.INPUT : Shape.DERIVED, longest));
        } else {
            NodeView node = members.get(0);
            Subject subject = graph.edges().subject();
            String value = node.failure().isPresent() ? "" : Wording.value(subject, node, Values.describe(node));
            boxes.add(new Box(box, subject.nameOf(node), subject.headingOf(node), shapeOf(node), value.length()));
        }
        fold(new Fold(box, true), graph.inputs(box));
        fold(new Fold(box, false), graph.readers(box));
    }

    private static Shape shapeOf(NodeView node) {
        return switch (node.kind()) {
            case VAR, SOURCE -> Shape.INPUT;
            case FORMULA, COMPUTED -> Shape.DERIVED;
            case EFFECT -> Shape.EFFECT;
        };
    }

    private void fold(Fold fold, Side side) {
        long foundFromOtherEnd = links.stream()
                .filter(link -> (fold.ofInputs ? link.to() : link.from()).equals(fold.owner))
                .map(link -> fold.ofInputs ? link.from() : link.to())
                .filter(other -> drawn.contains(other) && !side.boxes().contains(other))
                .count();
        long hidden = side.boxes().stream().filter(box -> !drawn.contains(box)).count()
                + Math.max(0, side.unexamined() - foundFromOtherEnd);
        if (hidden > 0) {
            String what = hidden < FEWEST_NAMED ? "" : fold.ofInputs ? " inputs" : " readers";
            boxes.add(new Box(fold, "+" + Wording.count(hidden, side.whole()) + what, "", Shape.FOLD, 0));
            links.add(fold.ofInputs ? new Link(fold, fold.owner) : new Link(fold.owner, fold));
        }
    }

    /** Returns a loop that a drawn node was in when the picture was taken, or an empty list. */
    List<NodeView> loop() {
        return loop;
    }

    BoxGraph graph() {
        return graph;
    }

    /** Tells whether a node has a box of its own. It may be asked while the graph is changing. */
    boolean drawsAlone(Object node) {
        return drawn.contains(node);
    }

    /** Tells whether a node is drawn, alone or in a cluster. */
    boolean shows(NodeView node) {
        return drawn.contains(graph.boxOf(node));
    }

    /** Tells whether a node is drawn, samples a cluster, or is among the first roots, which a subject may light itself. */
    boolean follows(NodeView node) {
        return followed.contains(node);
    }

    /** Tells whether a link was there when the picture was taken. */
    boolean has(Link link) {
        return links.contains(link);
    }

    /** Returns a box, all that feeds it and all that it feeds, as far as they are drawn. */
    Set<Object> lineOf(Object box) {
        Set<Object> upstream = new HashSet<>(Set.of(box));
        Set<Object> downstream = new HashSet<>(upstream);
        for (boolean grew = true; grew; ) {
            grew = false;
            for (Link link : links) {
                grew |= upstream.contains(link.to()) && upstream.add(link.from());
                grew |= downstream.contains(link.from()) && downstream.add(link.to());
            }
        }
        upstream.addAll(downstream);
        return upstream;
    }

    /** Leaves room for the links that come and go in a replay, so that nothing moves when they do. */
    Diagram diagram(Stream<Link> rewired) {
        Set<Link> all = new LinkedHashSet<>(links);
        rewired.filter(link -> drawsAlone(link.from()) && drawsAlone(link.to())).forEach(all::add);
        return new Diagram(List.copyOf(boxes), all);
    }
}
