package dev.ripple.signals.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tag that says where the current writes come from, such as "from outside" for a history. Posts made under a tag are
 * applied under it, and effects that were first queued under it run under it.
 */
public final class Origin {
    /** What runs just before the tag changes. */
    final List<Runnable> listeners = new ArrayList<>();

    @Nullable Object current;

    /** How many effects were queued when the current tag began. */
    private int queuedBefore;

    Origin() {}

    /** Returns this thread's tag, which is null unless one was given. */
    public static @Nullable Object current() {
        return Confinement.current().origin.current;
    }

    /** Runs {@code block} under {@code tag}, which is compared by identity. */
    public static void run(@Nullable Object tag, Runnable block) {
        Graph g = Confinement.current();
        Object outer = g.origin.current;
        g.origin.switchTo(g, tag);
        try {
            block.run();
        } finally {
            g.origin.switchTo(g, outer);
        }
    }

    /** Runs {@code listener} before each change of this graph's tag, also after a hand-over, until the result is run. */
    public static Runnable listen(Runnable listener) {
        Graph g = Confinement.current();
        g.origin.listeners.add(listener);
        return () -> HandOver.home(g).origin.listeners.remove(listener);
    }

    void switchTo(Graph g, @Nullable Object tag) {
        if (tag == current) {
            return;
        }
        try {
            if (g.depth == 0) {
                Routing.settleAll(g); // The effects behind them belong to the tag that ends.
            }
            for (int index = listeners.size() - 1; index >= 0; index--) { // A listener may remove itself.
                listeners.get(index).run();
            }
        } finally {
            for (int index = queuedBefore; current != null && index < g.effects.size(); index++) {
                g.effects.get(index).log().origin = current;
            }
            queuedBefore = g.effects.size();
            current = tag;
        }
    }
}
