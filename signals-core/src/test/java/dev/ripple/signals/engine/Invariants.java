package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.BUSY;
import static dev.ripple.signals.engine.Flags.DEFERRED;
import static dev.ripple.signals.engine.Flags.DIRTY;
import static dev.ripple.signals.engine.Flags.EAGER;
import static dev.ripple.signals.engine.Flags.FAILED;
import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.INHERITED;
import static dev.ripple.signals.engine.Flags.INTERRUPTED;
import static dev.ripple.signals.engine.Flags.IN_CYCLE;
import static dev.ripple.signals.engine.Flags.NOTIFIED;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.POLLING;
import static dev.ripple.signals.engine.Flags.ROUTED;
import static dev.ripple.signals.engine.Flags.ROUTER;
import static dev.ripple.signals.engine.Flags.STALE;
import static dev.ripple.signals.engine.Flags.UNOBSERVED;
import static dev.ripple.signals.engine.Flags.WEAK;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks the invariants of docs/architecture.md on all nodes connected to some signals and effects. */
public final class Invariants {
    private Invariants() {}

    public static void check(Object... roots) {
        check(List.of(roots));
    }

    public static void check(Collection<?> roots) {
        Graph g = Confinement.current();
        require(g.depth == 0 && g.reader == null && g.resumeAt == null, "the caller stack is empty", "the graph");
        Set<Node> nodes = connectedTo(roots);
        for (Node node : nodes) {
            checkInputs(node);
            if (node instanceof ValueNode value) {
                checkReaders(g, value);
                checkFlags(g, value);
            }
        }
        if (g.isIdle()) {
            require(g.effects.isEmpty() && g.due == 0, "no work is left", "the graph");
            Set<Node> needed = upstreamOfEffects(nodes);
            for (Node node : nodes) {
                boolean awaitsReview = node.has(DEFERRED) && !needed.contains(node) && !g.loops.stale.isEmpty();
                require(
                        awaitsReview || node.has(OBSERVED) == needed.contains(node),
                        "observed means an effect depends on it",
                        node);
                require(!node.has(NOTIFIED) || node.has(DEFERRED), "only deferred nodes stay notified", node);
            }
        }
    }

    /** Returns how many nodes the signal notifies. */
    public static int readerCount(Object signal) {
        return ((ValueNode) signal).readerCount();
    }

    /** Returns how many places the signal's readers take, gaps included. */
    public static int readerSlots(Object signal) {
        return ((ValueNode) signal).readerEnd;
    }

    /** Returns how many edges lead to a signal or an effect, repeated ones included. */
    public static int inputCount(Object reader) {
        return ((Node) reader).inputCount;
    }

    /** Returns the length of the signal's longer array of edges. */
    public static int edgeCapacity(Object signal) {
        return Math.max(((ValueNode) signal).inputs.length, ((ValueNode) signal).readers.length);
    }

    private static void checkInputs(Node node) {
        for (int index = 0; node.has(OBSERVED) && index < node.inputCount; index++) {
            ValueNode input = node.input(index);
            int slot = index == 0 ? node.firstInputSlot : node.inputSlots[index];
            require(input.reader(slot) == node, "an observed node is a reader of its inputs", node);
            require(node.has(WEAK) == (input.readerEntry(slot) != node), "weak means listed weakly", node);
            require((node.flags & ~input.flags & INHERITED) == 0, "inherited flags are set upstream", node);
            require(
                    !input.has(ROUTED) || node.has(ROUTED) || node instanceof EffectNode,
                    "routed is set downstream",
                    node);
        }
    }

    private static void checkReaders(Graph g, ValueNode node) {
        int present = 0;
        int strong = 0;
        for (int slot = 0; slot < node.readerEnd; slot++) {
            Node reader = node.reader(slot);
            if (reader != null) {
                present++;
                strong += node.readerEntry(slot) == reader ? 1 : 0;
                int index = slot == 0 ? node.firstReaderEdge : node.readerEdges[slot];
                require(index < reader.inputCount && reader.input(index) == node, "a reader has it as input", node);
                require(reader.has(OBSERVED) && node.has(OBSERVED), "only observed nodes are linked", node);
                require(
                        !node.has(STALE)
                                || node.has(ROUTER)
                                || reader.has(STALE | DIRTY | POLLING)
                                || reader instanceof EffectNode,
                        "staleness reaches the readers",
                        node);
            }
        }
        require(strong == node.strongReaders, "strong readers are counted", node);
        if (g.isIdle()) {
            boolean weak = node.has(FORMULA) && present > 0 && strong == 0;
            require(node.has(WEAK) == weak, "weak means only weakly read", node);
        }
        require(present == node.readerCount(), "the gaps are counted", node);
        require(node.readerEnd == 0 || node.reader(node.readerEnd - 1) != null, "the last reader is present", node);
    }

    private static void checkFlags(Graph g, ValueNode node) {
        require(!node.has(BUSY | EAGER | IN_CYCLE | INTERRUPTED) && node.caller == null, "no visit is open", node);
        require(node.has(UNOBSERVED) == (node.has(FORMULA) && !node.has(OBSERVED)), "the two flags agree", node);
        require(node.has(FORMULA) || node.inputCount == 0, "a plain Var has no inputs", node);
        require(node.cycle() == null || node.has(FAILED), "a cycle's member has failed", node);
        require(node.changedAt <= g.clock, "no timestamp is in the future", node);
        boolean watchesOnly = node.attachment() != null && node.attachment().watchesOnly && node.has(OBSERVED);
        for (int index = 0; !watchesOnly && !node.isOutdated(g) && index < node.inputCount; index++) {
            ValueNode input = node.input(index);
            require(
                    !input.isOutdated(g) && (input.changedAt <= node.checkedAt || input.has(ROUTER)),
                    "current means current inputs",
                    node);
        }
    }

    private static Set<Node> connectedTo(Collection<?> roots) {
        var open = new ArrayDeque<Node>();
        roots.forEach(root -> open.add(root instanceof Node node ? node : Inspection.nodeOf(root)));
        return reach(open, true);
    }

    private static Set<Node> upstreamOfEffects(Set<Node> nodes) {
        var open = new ArrayDeque<Node>();
        nodes.stream()
                .filter(node -> node instanceof EffectNode effect && !effect.isClosed())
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
                if (alsoDownstream && node instanceof ValueNode value) {
                    IntStream.range(0, value.readerEnd)
                            .mapToObj(value::reader)
                            .filter(Objects::nonNull)
                            .forEach(open::add);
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
