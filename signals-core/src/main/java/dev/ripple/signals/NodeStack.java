package dev.ripple.signals;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stack for the engine's hot paths, with none of a collection's checks. It forgets what it has handed out. */
final class NodeStack {
    private @Nullable Node[] nodes = new Node[16];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void push(Node node) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, size * 2);
        }
        nodes[size++] = node;
    }

    @SuppressWarnings("NullAway") // The caller knows that it is not empty.
    Node pop() {
        Node node = nodes[--size];
        nodes[size] = null;
        return node;
    }
}
