package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Graphs;
import dev.ripple.signals.inspect.Neighbours;
import dev.ripple.signals.inspect.Nodes;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Some nodes and whatever is connected to them, as far as that can be explored within a frame or two. Many signals of one
 * name, such as a field of each row of a list, are one cluster.
 */
final class Connected implements Subject {
    static final int MOST_EXPLORED = 5_000;

    /** A graph of more nodes is explored again only after a rest, which is so many times as long as exploring it took. */
    private static final int MOST_ALWAYS_EXPLORED = 500;

    private static final int REST = 100;
    /** More than an application has of commands or forms, whose signals share their default names. */
    private static final int FEWEST_CLUSTERED = 20;

    private static final Pattern NUMBERED = Pattern.compile("(var|computed|source)#\\d+(.*)");

    private final Supplier<? extends Collection<NodeView>> given;
    private final Function<NodeView, String> names;
    private final Map<NodeView, Cluster> clusters = new HashMap<>();
    private List<NodeView> roots = List.of();
    private Set<NodeView> members = Set.of();
    private boolean whole = true;
    private long restUntil;

    private record Likeness(String name, List<NodeView> reader) {}

    private record Alike(Likeness likeness, List<NodeView> nodes, boolean isWhole) implements Cluster {
        @Override
        public String name() {
            return likeness.name;
        }

        @Override
        public String heading() {
            return "";
        }

        @Override
        public int size() {
            return nodes.size();
        }

        @Override
        public List<NodeView> sample(int count) {
            return IntStream.range(0, count)
                    .mapToObj(index -> nodes.get(Cluster.placeOf(index, count, size())))
                    .toList();
        }

        // The likeness says which nodes they are, and is far quicker to compare.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Alike same && likeness.equals(same.likeness) && size() == same.size();
        }

        @Override
        public int hashCode() {
            return likeness.hashCode();
        }
    }

    Connected(Supplier<? extends Collection<NodeView>> roots) {
        this(roots, Nodes::name);
    }

    Connected(Supplier<? extends Collection<NodeView>> roots, Function<NodeView, String> names) {
        given = roots;
        this.names = names;
    }

    @Override
    public String nameOf(NodeView node) {
        return names.apply(node);
    }

    @Override
    public List<NodeView> roots() {
        return roots;
    }

    /** Returns the nodes that were connected at the last refresh. */
    Set<NodeView> members() {
        return members;
    }

    @Override
    public Role roleOf(NodeView node) {
        return Nodes.isInner(node) ? Role.PART : Role.NODE;
    }

    @Override
    public boolean includes(NodeView node) {
        return members.contains(node) || (!isCountWhole() && roleOf(node) == Role.NODE);
    }

    @Override
    public Optional<Cluster> clusterOf(NodeView node) {
        return Optional.ofNullable(clusters.get(node));
    }

    @Override
    public long formulaCount() {
        return members.stream().filter(this::counts).count();
    }

    @Override
    public boolean isCountWhole() {
        return whole;
    }

    @Override
    public void refresh(List<NodeView> focus) {
        roots = given.get().stream()
                .flatMap(root -> Nodes.isInner(root) ? Neighbours.inputs(root, 100).nodes().stream() : Stream.of(root))
                .distinct()
                .toList();
        List<NodeView> start = Stream.concat(roots.stream(), focus.stream()).toList();
        long now = System.nanoTime();
        if (members.size() <= MOST_ALWAYS_EXPLORED || now - restUntil >= 0 || !members.containsAll(start)) {
            Graphs.Region region = Graphs.explore(start, MOST_EXPLORED);
            members = new LinkedHashSet<>(region.nodes());
            whole = region.whole();
            findClusters();
            restUntil = now + REST * (System.nanoTime() - now);
        }
    }

    private void findClusters() {
        clusters.clear();
        members.stream()
                .filter(node -> node.kind() != NodeView.Kind.EFFECT)
                .collect(Collectors.groupingBy(this::likenessOf))
                .forEach((likeness, nodes) -> {
                    if (nodes.size() >= FEWEST_CLUSTERED) {
                        var cluster = new Alike(likeness, nodes, whole);
                        nodes.forEach(node -> clusters.put(node, cluster));
                    }
                });
    }

    /** Nodes that have only a number for a name are alike if they feed the same node. */
    private Likeness likenessOf(NodeView node) {
        String name = nameOf(node);
        Matcher numbered = NUMBERED.matcher(name);
        return numbered.matches()
                ? new Likeness(
                        numbered.replaceFirst("$1$2"),
                        Neighbours.readers(node, 16).nodes().stream().limit(1).toList())
                : new Likeness(name, List.of());
    }
}
