package dev.ripple.signals;

import static dev.ripple.signals.Flags.DIRTY;
import static dev.ripple.signals.Flags.EMPTY;
import static dev.ripple.signals.Flags.FAILED;
import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.HOLDS_PRIOR;
import static dev.ripple.signals.Flags.LOOSE;
import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.OWNS;
import static dev.ripple.signals.Flags.POLLING;
import static dev.ripple.signals.Flags.UNCLAIMING;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes back the joining of nodes that the wrong thread read before it was refused, so that the right one can. */
final class Claims {
    /** A refused effect that has claimed more nodes than this keeps them. */
    private static final int MOST_NOTED = 1024;

    private static final int KEPT_FLAGS = FORMULA | LOOSE | EMPTY | POLLING | UNCLAIMING;

    /** Whether any node has ever joined the graph. */
    boolean any;

    /** Counts the new edges of computeds that have run before. Their inputs cannot find them, so must stay. */
    int rewirings;

    /** The nodes that have joined since the outermost first run of an effect began. */
    private final ArrayList<Node> noted = new ArrayList<>();

    private int firstRuns;

    void add(Node node) {
        any = true;
        if (firstRuns > 0 && noted.size() < MOST_NOTED) {
            noted.add(node);
        }
    }

    /** Makes an effect's first run, and returns its failure. If this is the wrong thread, the run claims nothing. */
    @Nullable Throwable firstRun(Graph g, EffectNode effect) {
        int from = noted.size();
        int rewiringsBefore = rewirings;
        firstRuns++;
        try {
            Throwable failure = effect.run(g);
            if (failure instanceof ForeignThreadException
                    && rewirings == rewiringsBefore
                    && noted.size() < MOST_NOTED) {
                disownAfterTurn(g, List.copyOf(noted.subList(from, noted.size())));
            }
            return failure;
        } finally {
            if (--firstRuns == 0) {
                noted.clear();
            }
        }
    }

    /** They may read each other, so either all leave or none does. */
    private static void disownAfterTurn(Graph g, List<Node> nodes) {
        int contacts = g.contacts;
        Extensions.afterTurn(() -> {
            if (g.contacts == contacts
                    && nodes.stream().noneMatch(node -> node.graph == g && node.has(OBSERVED | OWNS | HOLDS_PRIOR))) {
                g.index.reset(g);
                nodes.stream().filter(node -> node.graph == g).forEach(node -> disown(g, node));
            }
        });
    }

    /** Frees the computeds whose first run was refused. All their readers are among the {@code forgotten} nodes too. */
    static void disownRefused(Graph g, List<Node> forgotten) {
        if (forgotten.stream().noneMatch(Claims::wasRefused)) {
            return;
        }
        List<Node> nodes = List.copyOf(forgotten);
        Extensions.afterTurn(() -> nodes.stream()
                .filter(node -> node.graph == g && node.has(LOOSE) && node.has(DIRTY))
                .forEach(node -> {
                    Edges.truncate(g, node, 0);
                    if (wasRefused(node) && !node.has(OWNS)) {
                        disown(g, node);
                    }
                }));
    }

    private static boolean wasRefused(Node node) {
        return node.has(EMPTY) && node.has(FAILED) && Failures.blamesThread(node.extras().failure);
    }

    private static void disown(Graph g, Node node) {
        int flags = node.flags & KEPT_FLAGS;
        Edges.truncate(g, node, 0);
        node.clearFailure();
        node.flags = node.has(FORMULA) ? flags | DIRTY : flags;
        node.changedAt = 0;
        node.checkedAt = 0;
        node.readIndex = 0;
        Threads.leave(node);
    }
}
