package dev.ripple.signals;

import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.INDEXED;
import static dev.ripple.signals.Flags.LISTED;
import static dev.ripple.signals.Flags.LOOSE;
import static dev.ripple.signals.Flags.POLLING;
import static dev.ripple.signals.Flags.REWIRED;
import static dev.ripple.signals.Flags.VOUCHED;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Spares unobserved computeds that are read again and again from checking all that is upstream after every write.
 *
 * <p>Their inputs may not point to them, or they could not be collected. So those edges go into one table that is held
 * only weakly. While it lasts, it vouches for a computed until a write reaches that. When the garbage collector takes
 * it, the timestamps still give the right answer, and the next reads fill a new one.
 */
final class LooseIndex {
    private static final int MOST_EDGES = 1 << 23;

    private WeakReference<Table> table = new WeakReference<>(null);

    /** Follows the check of a loose node, before {@link Node#checkedAt} moves on. */
    void vouchFor(Graph g, Node node) {
        if (node.checkedAt < g.indexSince) {
            node.flags &= ~(INDEXED | REWIRED);
        }
        if (node.has(POLLING | REWIRED)) {
            return;
        }
        for (int index = 0; index < node.inputCount; index++) {
            int input = node.input(index).flags;
            if ((input & FORMULA) != 0 && (input & (LOOSE | VOUCHED)) != (LOOSE | VOUCHED)) {
                return;
            }
        }
        if (node.has(INDEXED) || addEdges(g, node)) {
            node.flags |= INDEXED | VOUCHED;
        }
    }

    private boolean addEdges(Graph g, Node node) {
        Table edges = table.get();
        if (edges == null || edges.count > MOST_EDGES) {
            g.chores.renewIndex(); // The clock stands still during a read.
            return false;
        }
        for (int index = 0; index < node.inputCount; index++) {
            edges.add(node.input(index), node);
        }
        return true;
    }

    /** Stops vouching for a node and for all that is downstream of it. */
    void withdraw(Graph g, Node node) {
        node.flags &= ~(VOUCHED | INDEXED | REWIRED);
        if (!node.has(LISTED)) {
            return;
        }
        Table edges = table.get();
        if (edges == null) {
            reset(g);
        } else {
            edges.withdrawReaders(node);
        }
    }

    /** Stops vouching for anything. */
    void reset(Graph g) {
        table = new WeakReference<>(new Table());
        g.indexSince = ++g.clock;
    }

    /** Each node's edges form a list that starts at {@link Node#looseEdge}. Edge 0 ends every list. */
    private static final class Table {
        int count = 1;
        private @Nullable Node[] inputs = Edges.NO_NODES;
        private Node[] readers = new Node[0];
        private int[] next = Edges.NO_INDICES;
        private int[] postponed = Edges.NO_INDICES;

        /** The node may still point into a table that is gone. */
        private int firstEdge(Node input) {
            int edge = input.looseEdge;
            return edge < inputs.length && inputs[edge] == input ? edge : 0;
        }

        void add(Node input, Node reader) {
            if (count >= next.length) {
                int length = Math.max(16, count * 2);
                inputs = Arrays.copyOf(inputs, length);
                readers = Arrays.copyOf(readers, length);
                postponed = new int[length];
                next = Arrays.copyOf(next, length);
            }
            next[count] = firstEdge(input);
            inputs[count] = input;
            readers[count] = reader;
            input.looseEdge = count++;
            input.flags |= LISTED;
        }

        void withdrawReaders(Node changed) {
            int edge = firstEdge(changed);
            if (edge == 0) {
                changed.flags &= ~LISTED;
            }
            int waiting = 0;
            while (edge != 0) {
                Node reader = readers[edge];
                edge = next[edge];
                if (reader.has(VOUCHED)) {
                    reader.flags &= ~VOUCHED;
                    if (edge != 0) {
                        postponed[waiting++] = edge;
                    }
                    edge = firstEdge(reader);
                }
                if (edge == 0 && waiting > 0) {
                    edge = postponed[--waiting];
                }
            }
        }
    }
}
