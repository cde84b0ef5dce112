package dev.ripple.fx.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SubScene;
import javafx.scene.chart.Chart;

/** Searches a scene's nodes. */
public final class SceneGraph {
    private SceneGraph() {}

    /** Returns the nodes of a type at and below {@code root}, also in sub-scenes. It does not look inside charts. */
    public static <N extends Node> List<N> find(Node root, Class<N> type) {
        List<N> found = new ArrayList<>();
        var open = new ArrayDeque<Node>(List.of(root));
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (type.isInstance(node)) {
                found.add(type.cast(node));
            }
            if (node instanceof SubScene inner) {
                open.add(inner.getRoot());
            } else if (node instanceof Parent parent && !(node instanceof Chart)) {
                open.addAll(parent.getChildrenUnmodifiable());
            }
        }
        return found;
    }
}
