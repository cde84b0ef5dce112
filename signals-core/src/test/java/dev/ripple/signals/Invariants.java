package dev.ripple.signals;

import static dev.ripple.signals.Flags.BUSY;
import static dev.ripple.signals.Flags.CYCLIC;
import static dev.ripple.signals.Flags.DIRTY;
import static dev.ripple.signals.Flags.DOOMED;
import static dev.ripple.signals.Flags.EAGER;
import static dev.ripple.signals.Flags.EFFECT;
import static dev.ripple.signals.Flags.FAILED;
import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.INTERRUPTED;
import static dev.ripple.signals.Flags.LOOSE;
import static dev.ripple.signals.Flags.MAY_LOOP;
import static dev.ripple.signals.Flags.NOTIFIED;
import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.STALE;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks the invariants of docs/architecture.md on all nodes connected to some signals and effects. */
public final class Invariants {
    private Invariants() {}

    public static void check(Object... roots) {
        check(List.of(roots));
    }

    public static void check(Collection<?> roots) {
        Graph g = Threads.current();
        require(g.depth == 0 && g.reader == null && g.resumeAt == null, "the caller stack is empty", "the graph");
        Set<Node> nodes = connectedTo(roots);
        for (Node node : nodes) {
            checkEdges(node);
            checkFlags(g, node);
        }
        if (Signals.isIdle()) {
            require(g.effects.isEmpty() && !g.choresPending, "no work is left", "the graph");
            Set<Node> needed = upstreamOfEffects(nodes);
            for (Node node : nodes) {
                require(node.has(OBSERVED) == needed.contains(node), "observed means an effect depends on it", node);
                require(!node.has(NOTIFIED), "nothing is notified between flushes", node);
            }
        }
    }

    /** Returns how many nodes the signal notifies. */
    public static int readerCount(Object signal) {
        return ((Node) signal).readerCount();
    }

    private static void checkEdges(Node node) {
        for (int index = 0; node.has(OBSERVED) && index < node.inputCount; index++) {
            int slot = index == 0 ? node.firstInputSlot : node.inputSlots[index];
            require(node.input(index).reader(slot) == node, "an observed node is a reader of its inputs", node);
            require(
                    node.has(Flags.WEAK) == (node.input(index).readerEntry(slot) != node),
                    "weak means listed weakly",
                    node);
            require(
                    !node.has(MAY_LOOP) || node.input(index).has(MAY_LOOP),
                    "a possible loop is flagged upstream",
                    node);
        }
        int present = 0;
        for (int slot = 0; slot < node.readerEnd; slot++) {
            Node reader = node.reader(slot);
            if (reader != null) {
                present++;
                int index = slot == 0 ? node.firstReaderEdge : node.readerEdges[slot];
                require(index < reader.inputCount && reader.input(index) == node, "a reader has it as input", node);
                require(reader.has(OBSERVED) && node.has(OBSERVED), "only observed nodes are linked", node);
                require(!node.has(STALE) || reader.has(STALE | DIRTY | EFFECT), "staleness reaches the readers", node);
            }
        }
        long weak = IntStream.range(0, node.readerEnd)
                .filter(slot -> node.readerEntry(slot) != node.reader(slot))
                .count();
        require(weak == (node.extras == null ? 0 : node.extras.weakReaders), "weak readers are counted", node);
        require(node.has(Flags.WEAKLY_READ) == weak > 0, "weak readers are flagged", node);
        if (Signals.isIdle() && !node.has(EFFECT)) {
            require(node.has(Flags.WEAK) == (weak > 0 && weak == present), "weak means only weakly read", node);
        }
        require(present == readerCount(node), "the gaps are counted", node);
        require(node.readerEnd == 0 || node.reader(node.readerEnd - 1) != null, "the last reader is present", node);
    }

    private static void checkFlags(Graph g, Node node) {
        require(!node.has(BUSY | EAGER | DOOMED | INTERRUPTED) && node.caller == null, "no visit is open", node);
        require(node.has(LOOSE) == (node.has(FORMULA) && !node.has(OBSERVED)), "loose means unobserved formula", node);
        require(node.has(FORMULA | EFFECT) || node.inputCount == 0, "a plain Var has no inputs", node);
        require(!node.has(CYCLIC) || node.has(FAILED), "a cycle's member has failed", node);
        require(node.changedAt <= g.clock, "no timestamp is in the future", node);
        for (int index = 0; node.has(FORMULA) && !node.isOutdated(g) && index < node.inputCount; index++) {
            Node input = node.input(index);
            require(!input.isOutdated(g) && input.changedAt <= node.checkedAt, "current means current inputs", node);
        }
    }

    private static Set<Node> connectedTo(Collection<?> roots) {
        var open = new ArrayDeque<Node>();
        roots.forEach(root -> open.add((Node) root));
        return reach(open, true);
    }

    private static Set<Node> upstreamOfEffects(Set<Node> nodes) {
        var open = new ArrayDeque<Node>();
        nodes.stream()
                .filter(node -> node instanceof Effect effect && !effect.isClosed())
                .forEach(open::add);
        return reach(open, false);
    }

    private static Set<Node> reach(ArrayDeque<Node> open, boolean alsoDownstream) {
        var found = new HashSet<Node>();
        for (Node node = open.poll(); node != null; node = open.poll()) {
            if (found.add(node)) {
                for (int index = 0; index < node.inputCount; index++) {
                    open.add(node.input(index));
                }
                for (int slot = 0; alsoDownstream && slot < node.readerEnd; slot++) {
                    if (node.reader(slot) != null) {
                        open.add(node.reader(slot));
                    }
                }
            }
        }
        return found;
    }

    private static void require(boolean holds, String invariant, Object subject) {
        if (!holds) {
            throw new AssertionError("Broken for " + subject + ": " + invariant);
        }
    }
}
