package dev.ripple.signals.inspect;

import dev.ripple.signals.NodeView;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Walks and draws the application's graph around some nodes, without changing it. It looks through the {@linkplain
 * Nodes#isInner inner nodes} of features.
 */
public final class Graphs {
    /** How far a search for the neighbours of one node goes, however few are wanted. */
    private static final int MOST_INNER = 2_000;

    private static final int MANY_NEIGHBOURS = 50;

    private Graphs() {}

    /**
     * Some nodes that are connected to each other.
     *
     * @param nodes those that were found
     * @param whole false if the search ended at its limit, so that there may be more
     */
    public record Region(List<NodeView> nodes, boolean whole) {}

    /** Returns the nodes that {@link #explore} finds. */
    public static List<NodeView> around(Collection<? extends NodeView> start, int limit) {
        return explore(start, limit).nodes();
    }

    /**
     * Finds at most {@code limit} nodes that are connected to {@code start} in either direction, nearest first. Where a node
     * has very many neighbours, such as the rows of a list, most of them come last, so that they crowd nothing out.
     */
    public static Region explore(Collection<? extends NodeView> start, int limit) {
        Set<NodeView> found = new LinkedHashSet<>();
        Deque<NodeView> soon = new ArrayDeque<>(start);
        Deque<NodeView> later = new ArrayDeque<>();
        int examined = (int) Math.min(Integer.MAX_VALUE, Math.max(MOST_INNER, 2L * limit));
        Predicate<NodeView> own = Predicate.not(Nodes::isInner);
        Predicate<NodeView> upstream = eachInnerOnce();
        Predicate<NodeView> downstream = eachInnerOnce();
        boolean whole = true;
        while (!soon.isEmpty() || !later.isEmpty()) {
            NodeView node = soon.isEmpty() ? later.remove() : soon.remove();
            if (found.size() == limit && !found.contains(node)) {
                return new Region(List.copyOf(found), false);
            }
            if (found.add(node)) {
                for (Neighbours side : List.of(
                        Neighbours.inputs(node, own, upstream, examined),
                        Neighbours.readers(node, own, downstream, examined))) {
                    List<NodeView> next = side.nodes();
                    int few = Math.min(next.size(), MANY_NEIGHBOURS);
                    soon.addAll(next.subList(0, few));
                    later.addAll(next.subList(few, next.size()));
                    whole &= side.whole() && side.count() == next.size();
                }
            }
        }
        return new Region(List.copyOf(found), whole);
    }

    /** Many nodes may lead into the same inner one, and what lies behind it needs finding only once. */
    private static Predicate<NodeView> eachInnerOnce() {
        Set<NodeView> passed = new HashSet<>();
        return node -> Nodes.isInner(node) && passed.add(node);
    }

    /** Returns the nodes, their values and the edges between them in Graphviz's DOT language. */
    public static String toDot(Collection<? extends NodeView> nodes) {
        Map<NodeView, Integer> ids = new LinkedHashMap<>();
        nodes.forEach(node -> ids.putIfAbsent(node, ids.size()));
        Predicate<NodeView> hidden = node -> !ids.containsKey(node) && Nodes.isInner(node);
        var dot = new StringBuilder("digraph ripple {\n  rankdir=LR;\n");
        ids.forEach((node, id) ->
                dot.append("  n" + id + " [label=\"" + label(node) + "\", shape=" + shape(node) + "];\n"));
        ids.forEach((node, id) -> Neighbours.inputs(node, ids::containsKey, hidden, Integer.MAX_VALUE).nodes().stream()
                .forEach(input -> dot.append("  n" + ids.get(input) + " -> n" + id + ";\n")));
        return dot.append("}\n").toString();
    }

    private static String label(NodeView node) {
        String value = Values.describe(node);
        return escape(Nodes.name(node) + (value.isEmpty() ? "" : "\n" + value));
    }

    /** In a label, Graphviz expands backslash sequences and HTML entities. */
    private static String escape(String text) {
        return text.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("&", "&amp;")
                .replaceAll("\\R", "\\\\n")
                .replaceAll("\\p{Cntrl}", " ");
    }

    private static String shape(NodeView node) {
        return switch (node.kind()) {
            case VAR, SOURCE -> "box";
            case FORMULA, COMPUTED -> "ellipse";
            case EFFECT -> "hexagon";
        };
    }
}
