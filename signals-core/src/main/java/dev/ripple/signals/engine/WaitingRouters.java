package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.ROUTED;
import static dev.ripple.signals.engine.Flags.ROUTED_THRICE;
import static dev.ripple.signals.engine.Flags.ROUTED_TWICE;

import java.util.ArrayDeque;

/** The routers that hold marks back, by their {@linkplain Routing level}. */
final class WaitingRouters {
    private final ArrayDeque<ValueNode> first = new ArrayDeque<>();
    private final ArrayDeque<ValueNode> second = new ArrayDeque<>();
    private final ArrayDeque<ValueNode> deeper = new ArrayDeque<>();

    /** The flag of the nodes that may be downstream of a waiting router, or 0 if none waits. */
    int suspectFlag;

    void add(Graph g, ValueNode router) {
        (router.has(ROUTED_THRICE) ? deeper : router.has(ROUTED_TWICE) ? second : first).add(router);
        update(g);
    }

    /** Returns the queue of the lowest level that has a router. */
    ArrayDeque<ValueNode> lowest() {
        return !first.isEmpty() ? first : !second.isEmpty() ? second : deeper;
    }

    /** Follows a change of a queue. */
    void update(Graph g) {
        suspectFlag =
                !first.isEmpty() ? ROUTED : !second.isEmpty() ? ROUTED_TWICE : !deeper.isEmpty() ? ROUTED_THRICE : 0;
        g.due = suspectFlag == 0 ? g.due & ~Agenda.ROUTERS : g.due | Agenda.ROUTERS;
    }
}
