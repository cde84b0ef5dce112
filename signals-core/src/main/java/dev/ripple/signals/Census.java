package dev.ripple.signals;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The effects that a block of code created and the sources that it attached, for finding leaks.
 *
 * @see Extensions#census
 */
public final class Census {
    private final Set<NodeView> counted = new LinkedHashSet<>();

    private Census() {}

    static Census take(Runnable block) {
        var census = new Census();
        try (Scope listening = GraphListener.install(new GraphListener() {
            @Override
            public void opened(NodeView node) {
                census.counted.add(node);
            }
        })) {
            block.run();
        }
        return census;
    }

    /** Returns the names of the effects that are still open and the sources that are still attached. */
    public List<String> open() {
        return counted.stream().filter(NodeView::isObserved).map(NodeView::name).toList();
    }
}
