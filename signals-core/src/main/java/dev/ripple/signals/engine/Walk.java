package dev.ripple.signals.engine;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * A breadth-first walk up or down the graph, for the rarer rules. It takes no lambda, because {@link Recovery} walks
 * with the stack nearly full, where linking one fails.
 *
 * <pre>{@code
 * for (Walk walk = Walk.upstream(node); walk.advance(); ) {
 *     walk.enterIf(seen.add(walk.node()));
 * }
 * }</pre>
 */
final class Walk {
    private final boolean upstream;
    private final ArrayDeque<Node> entered = new ArrayDeque<>();
    private @Nullable Node from;
    private int edge;
    private Node node;

    private Walk(Node from, boolean upstream) {
        this.from = node = from;
        this.upstream = upstream;
    }

    /** Returns a walk over the inputs of {@code from}, then over the inputs of those that are entered, and so on. */
    static Walk upstream(Node from) {
        return new Walk(from, true);
    }

    /** Returns a walk over the readers of {@code from}, then over the readers of those that are entered, and so on. */
    static Walk downstream(ValueNode from) {
        return new Walk(from, false);
    }

    /** Moves on to the next node, and returns false if there is none. */
    boolean advance() {
        for (; from != null; from = entered.poll(), edge = 0) {
            while (edge < (upstream ? from.inputCount : from instanceof ValueNode value ? value.readerEnd : 0)) {
                Node next = upstream ? from.input(edge++) : ((ValueNode) from).reader(edge++);
                if (next != null) {
                    node = next;
                    return true;
                }
            }
        }
        return false;
    }

    Node node() {
        return node;
    }

    void enterIf(boolean condition) {
        if (condition) {
            entered.add(node);
        }
    }

    /** Gives {@code flags} to the computeds and Vars on the way, and stops at those that have them. */
    void addFlags(int flags) {
        while (advance()) {
            if (node instanceof ValueNode && (~node.flags & flags) != 0) {
                node.flags |= flags;
                entered.add(node);
            }
        }
    }
}
