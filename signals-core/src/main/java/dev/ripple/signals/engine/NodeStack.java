package dev.ripple.signals.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stack for the engine's hot paths, with none of a collection's checks. It forgets what it has handed out. */
final class NodeStack {
    private @Nullable ValueNode[] nodes = new ValueNode[16];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void push(ValueNode node) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, size * 2);
        }
        nodes[size++] = node;
    }

    @SuppressWarnings("NullAway") // The caller knows that it is not empty.
    ValueNode pop() {
        ValueNode node = nodes[--size];
        nodes[size] = null;
        return node;
    }
}
