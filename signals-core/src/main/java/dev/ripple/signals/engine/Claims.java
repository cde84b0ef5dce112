package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.EMPTY;
import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.OWNS;
import static dev.ripple.signals.engine.Flags.POLLING;
import static dev.ripple.signals.engine.Flags.ROUTED;
import static dev.ripple.signals.engine.Flags.ROUTER;
import static dev.ripple.signals.engine.Flags.UNOBSERVED;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes back the joining of nodes that the wrong thread read before it was refused, so that the right one can. */
final class Claims {
    /** A refused effect that has claimed more nodes than this keeps them. */
    private static final int MOST_NOTED = 1024;

    private static final int KEPT_FLAGS = FORMULA | UNOBSERVED | EMPTY | POLLING | ROUTER | ROUTED;

    /** Whether any node has ever joined the graph. */
    boolean any;

    /** Counts the new edges of computeds that have run before. Their inputs cannot find them, so must stay. */
    private int rewirings;

    /** The nodes that have joined since the outermost first run of an effect began. */
    private final ArrayList<ValueNode> noted = new ArrayList<>();

    private int firstRuns;

    void add(ValueNode node) {
        any = true;
        if (firstRuns > 0 && noted.size() < MOST_NOTED) {
            noted.add(node);
        }
    }

    void noteNewRead(Node reader) {
        if (reader.has(FORMULA) && reader.checkedAt > 0) {
            rewirings++;
        }
    }

    /** Makes an effect's first run, and returns its failure. If this is the wrong thread, the run claims nothing. */
    @Nullable Throwable firstRun(Graph g, EffectNode effect) {
        int from = noted.size();
        int rewiringsBefore = rewirings;
        firstRuns++;
        try {
            Throwable failure = effect.run(g);
            if (failure != null
                    && effect.vocabulary().isForeignThread(failure)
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

    /** Frees all of the nodes or, if any is still in use, none, as they may read each other. */
    private static void disownAfterTurn(Graph g, List<ValueNode> nodes) {
        int contacts = g.contacts;
        g.agenda.afterTurn(g, () -> {
            if (g.contacts == contacts && nodes.stream().noneMatch(node -> node.graph == g && isInUse(node))) {
                g.index.renew(g);
                nodes.stream().filter(node -> node.graph == g).forEach(node -> disown(g, node));
            }
        });
    }

    private static boolean isInUse(ValueNode node) {
        return node.has(OBSERVED | OWNS) || (node.extras != null && node.extras.holdsPrior);
    }

    /** Frees the computeds whose first run was refused. All their readers are among the {@code forgotten} nodes too. */
    static void disownRefused(Graph g, List<ValueNode> forgotten) {
        boolean anyRefused = false;
        for (ValueNode node : forgotten) {
            anyRefused |= wasRefused(node);
        }
        if (!anyRefused) {
            return;
        }
        List<ValueNode> nodes = List.copyOf(forgotten);
        g.agenda.afterTurn(
                g,
                () -> nodes.stream()
                        .filter(node -> node.graph == g && node.has(UNOBSERVED) && node.has(DIRTY))
                        .forEach(node -> {
                            Edges.truncate(g, node, 0);
                            if (wasRefused(node) && !node.has(OWNS)) {
                                disown(g, node);
                            }
                        }));
    }

    private static boolean wasRefused(ValueNode node) {
        return node.has(EMPTY) && Failures.blamesThread(node, node.failure());
    }

    private static void disown(Graph g, ValueNode node) {
        int flags = node.flags & KEPT_FLAGS;
        Edges.truncate(g, node, 0);
        node.clearFailure();
        node.flags = node.has(FORMULA) ? flags | DIRTY : flags;
        node.changedAt = 0;
        node.checkedAt = 0;
        WriteLocks.leaveGraph(node);
    }
}
