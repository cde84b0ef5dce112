package dev.ripple.signals.inspect;

import dev.ripple.signals.NodeView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Walks and draws the application's graph around some nodes, without changing it. It looks through the {@linkplain
 * Nodes#isInner inner nodes} of features.
 */
public final class Graphs {
    /** How far a search for the neighbours of one node goes, however few are wanted. */
    private static final int MOST_INNER = 2_000;

    private Graphs() {}

    /** Returns at most {@code limit} nodes that are connected to {@code start} in either direction, nearest first. */
    public static List<NodeView> around(Collection<? extends NodeView> start, int limit) {
        Set<NodeView> seen = new HashSet<>();
        List<NodeView> found = new ArrayList<>();
        Consumer<NodeView> reach = node -> {
            if (found.size() < limit && seen.add(node)) {
                found.add(node);
            }
        };
        start.forEach(reach);
        int examined = (int) Math.min(Integer.MAX_VALUE, Math.max(MOST_INNER, 2L * limit));
        Predicate<NodeView> own = Predicate.not(Nodes::isInner);
        Predicate<NodeView> upstream = eachInnerOnce();
        Predicate<NodeView> downstream = eachInnerOnce();
        for (int next = 0; next < found.size() && found.size() < limit; next++) {
            Neighbours.inputs(found.get(next), own, upstream, examined).nodes().forEach(reach);
            Neighbours.readers(found.get(next), own, downstream, examined)
                    .nodes()
                    .forEach(reach);
        }
        return Collections.unmodifiableList(found);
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
