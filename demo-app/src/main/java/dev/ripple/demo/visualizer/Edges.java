package dev.ripple.demo.visualizer;

import dev.ripple.signals.NodeView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Lists a node's inputs and readers. A very long list is slow to make, so it is kept until the next wave. */
final class Edges {
    private static final int FEWEST_KEPT = 5_000;

    private final Map<NodeView, List<NodeView>> inputs = new HashMap<>();
    private final Map<NodeView, List<NodeView>> readers = new HashMap<>();

    List<NodeView> inputs(NodeView node) {
        return list(node, inputs, NodeView::inputs);
    }

    List<NodeView> readers(NodeView node) {
        return list(node, readers, NodeView::readers);
    }

    private static List<NodeView> list(
            NodeView node, Map<NodeView, List<NodeView>> kept, Function<NodeView, List<NodeView>> look) {
        List<NodeView> nodes = kept.containsKey(node) ? kept.get(node) : look.apply(node);
        if (nodes.size() >= FEWEST_KEPT) {
            kept.put(node, nodes);
        }
        return nodes;
    }

    void forget() {
        inputs.clear();
        readers.clear();
    }
}
