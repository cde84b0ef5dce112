package dev.ripple.signals;

import java.util.ArrayList;
import java.util.List;

/**
 * The effects that a block of code created and the sources that it attached, for finding leaks.
 *
 * @see Signals#census
 */
public final class Census {
    private final List<Node> counted = new ArrayList<>();

    private Census() {}

    static Census take(Runnable block) {
        Graph g = Threads.current();
        Census outer = g.census;
        var census = new Census();
        g.census = census;
        try {
            block.run();
            return census;
        } finally {
            g.census = outer;
            if (outer != null) {
                outer.counted.addAll(census.counted);
            }
        }
    }

    static void count(Graph g, Node effectOrSource) {
        if (g.census != null) {
            g.census.counted.add(effectOrSource);
        }
    }

    /** Returns the names of the effects that are still open and the sources that are still attached. */
    public List<String> open() {
        return counted.stream()
                .distinct()
                .filter(node -> node.has(Flags.OBSERVED))
                .map(Node::name)
                .toList();
    }
}
