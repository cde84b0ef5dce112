package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.UNREAD;

import org.jspecify.annotations.Nullable;

/**
 * Changes in place, which comparing old and new cannot show. The node that was changed gets a timestamp, and so does each
 * computed downstream whose result may hold the object.
 */
public final class Mutations {
    private Mutations() {}

    /** Runs a change in place and announces it, even if it throws half-way or its transaction is rolled back. */
    public static void mutate(ValueNode node, Runnable change) {
        Flush.batch(Confinement.current(), () -> {
            boolean locked = WriteLocks.lock(node);
            try {
                Graph g = Writes.admit(node);
                if (g.isProbed() && node.graph == g) {
                    g.probes.tell(g, Probe.Event.WRITING, node, null);
                }
                try {
                    change.run();
                } finally {
                    announce(g, node);
                }
            } finally {
                WriteLocks.unlock(node, locked);
            }
        });
    }

    private static void announce(Graph g, ValueNode node) {
        if (g.transaction != null) {
            g.transaction.afterRollback(() -> announce(g, node));
        }
        if (node.graph == g) {
            Writes.tick(g, node);
            node.changedAt = g.clock;
            node.flags &= ~UNREAD;
            stamp(g, node);
            Mark.readers(g, node);
        }
    }

    static void stamp(Graph g, Node node) {
        node.extras().mutatedAt = g.mutatedAt = g.clock;
    }

    static long mutatedAt(Node node) {
        return node.extras == null ? 0 : node.extras.mutatedAt;
    }

    /** Compares a computed's results, if anything in the graph was changed in place between them. */
    static boolean isSame(ValueNode node, @Nullable Object old, @Nullable Object next) {
        if (!hasMutatedInput(node)) {
            return node.isSame(old, next);
        }
        boolean ownTest = node.extras != null && node.extras.equality != null;
        boolean same = ownTest ? node.isSame(old, next) : Equality.sameAfterMutation(old, next);
        if (!same) {
            stamp(node.graph, node);
        }
        return same;
    }

    private static boolean hasMutatedInput(ValueNode node) {
        for (int index = 0; index < node.inputCount; index++) {
            if (mutatedAt(node.input(index)) > node.checkedAt) {
                return true;
            }
        }
        return false;
    }
}
