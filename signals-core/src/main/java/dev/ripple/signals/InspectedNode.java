package dev.ripple.signals;

import dev.ripple.signals.engine.EffectNode;
import dev.ripple.signals.engine.Inspection;
import dev.ripple.signals.engine.Node;
import dev.ripple.signals.engine.ValueNode;
import java.util.List;
import java.util.Optional;

/** The one view of a node. It is no signal, so it gives no way to write. */
final class InspectedNode extends Inspection implements NodeView {
    private InspectedNode(Node node) {
        super(node);
    }

    static NodeView of(Node node) {
        return (NodeView) viewOf(node, InspectedNode::new);
    }

    @Override
    public Kind kind() {
        if (!(node instanceof ValueNode value)) {
            return Kind.EFFECT;
        }
        if (value.isVar()) {
            return hasFormula() ? Kind.FORMULA : Kind.VAR;
        }
        return isSource() ? Kind.SOURCE : Kind.COMPUTED;
    }

    @Override
    public State state() {
        if (!isObserved() && node instanceof EffectNode) {
            return State.CLOSED;
        }
        if (isNew()) {
            return State.NEW;
        }
        if (isRunning()) {
            return State.RUNNING;
        }
        return isOutdated() ? State.STALE : State.CURRENT;
    }

    @Override
    public List<NodeView> cycleMembers() {
        return cycleNodes().stream().map(InspectedNode::of).toList();
    }

    @Override
    public List<NodeView> helpers() {
        List<Node> helpers = helpersOf(node);
        return helpers.isEmpty()
                ? List.of()
                : helpers.stream()
                        .map(InspectedNode::of)
                        .filter(NodeView::isObserved)
                        .toList();
    }

    @Override
    public Optional<NodeView> helped() {
        return Optional.ofNullable(sourceOf(node)).map(InspectedNode::of);
    }

    @Override
    public List<NodeView> inputs() {
        return inputNodes(InspectedNode::of);
    }

    @Override
    public List<NodeView> readers(int most) {
        return readerNodes(most, InspectedNode::of);
    }
}
