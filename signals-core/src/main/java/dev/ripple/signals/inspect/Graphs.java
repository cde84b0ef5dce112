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

/** Walks and draws the graph around some nodes, without changing it. */
public final class Graphs {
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
        for (int next = 0; next < found.size() && found.size() < limit; next++) {
            found.get(next).inputs().forEach(reach);
            found.get(next).readers().forEach(reach);
        }
        return Collections.unmodifiableList(found);
    }

    /** Returns the nodes, their values and the edges between them in Graphviz's DOT language. */
    public static String toDot(Collection<? extends NodeView> nodes) {
        Map<NodeView, Integer> ids = new LinkedHashMap<>();
        nodes.forEach(node -> ids.putIfAbsent(node, ids.size()));
        var dot = new StringBuilder("digraph ripple {\n  rankdir=LR;\n");
        ids.forEach((node, id) ->
                dot.append("  n" + id + " [label=\"" + label(node) + "\", shape=" + shape(node) + "];\n"));
        ids.forEach((node, id) -> node.inputs().stream()
                .filter(ids::containsKey)
                .forEach(input -> dot.append("  n" + ids.get(input) + " -> n" + id + ";\n")));
        return dot.append("}\n").toString();
    }

    private static String label(NodeView node) {
        String value = Values.describe(node);
        return escape(value.isEmpty() ? node.name() : node.name() + "\n" + value);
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
