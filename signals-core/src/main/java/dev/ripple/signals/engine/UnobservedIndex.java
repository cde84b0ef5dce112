package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.FORMULA;
import static dev.ripple.signals.engine.Flags.INDEXED_INPUT;
import static dev.ripple.signals.engine.Flags.INDEXED_READER;
import static dev.ripple.signals.engine.Flags.KNOWN_CLEAN;
import static dev.ripple.signals.engine.Flags.POLLING;
import static dev.ripple.signals.engine.Flags.REWIRED;
import static dev.ripple.signals.engine.Flags.UNOBSERVED;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Spares unobserved computeds that are read again and again from checking all that is upstream after every write.
 *
 * <p>Their inputs may not point to them, or they could not be collected. So those edges go into one table that is held
 * only weakly. While it lasts, a computed is known to be clean until a write reaches it through the table. When the
 * garbage collector takes the table, the timestamps still give the right answer, and the next reads fill a new one.
 */
final class UnobservedIndex {
    private static final int MOST_EDGES = 1 << 23;

    private WeakReference<Table> table = new WeakReference<>(null);
    private boolean mustRenew;

    /** Declares an unobserved node clean, if it can. Follows its check, before {@link Node#checkedAt} moves on. */
    void add(Graph g, ValueNode node) {
        if (node.checkedAt < g.indexSince) {
            node.flags &= ~(INDEXED_READER | REWIRED);
        }
        if (node.has(POLLING | REWIRED)) {
            return;
        }
        for (int index = 0; index < node.inputCount; index++) {
            int input = node.input(index).flags;
            if ((input & FORMULA) != 0 && (input & (UNOBSERVED | KNOWN_CLEAN)) != (UNOBSERVED | KNOWN_CLEAN)) {
                return;
            }
        }
        if (node.has(INDEXED_READER) || addEdges(g, node)) {
            node.flags |= INDEXED_READER | KNOWN_CLEAN;
        }
    }

    private boolean addEdges(Graph g, ValueNode node) {
        Table edges = table.get();
        if (edges == null || edges.count > MOST_EDGES) {
            renewAfterRead(g);
            return false;
        }
        for (int index = 0; index < node.inputCount; index++) {
            edges.add(node.input(index), node);
        }
        return true;
    }

    /** Declares a node and all that is downstream of it no longer clean. */
    void withdraw(Graph g, ValueNode node) {
        node.flags &= ~(KNOWN_CLEAN | INDEXED_READER | REWIRED);
        if (!node.has(INDEXED_INPUT)) {
            return;
        }
        Table edges = table.get();
        if (edges == null) {
            renew(g);
        } else {
            edges.withdrawReaders(node);
        }
    }

    /** Starts an empty table. That moves the clock, which must stand still during a read. */
    void renew(Graph g) {
        table = new WeakReference<>(new Table());
        g.indexSince = ++g.clock;
        mustRenew = false;
    }

    void renewAfterRead(Graph g) {
        mustRenew = true;
        g.due |= Agenda.EXPIRY;
    }

    void renewIfAsked(Graph g) {
        if (mustRenew) {
            renew(g);
        }
    }

    /** Each node's edges form a list that starts at {@link ValueNode#indexEdge}. Edge 0 ends every list. */
    private static final class Table {
        int count = 1;
        private @Nullable ValueNode[] inputs = Node.NO_INPUTS;
        private ValueNode[] readers = new ValueNode[0];
        private int[] next = Node.NO_INDICES;
        private int[] postponed = Node.NO_INDICES;

        /** Returns 0 for a node that still points into a table that is gone. */
        private int firstEdge(ValueNode input) {
            int edge = input.indexEdge;
            return edge < inputs.length && inputs[edge] == input ? edge : 0;
        }

        void add(ValueNode input, ValueNode reader) {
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
            input.indexEdge = count++;
            input.flags |= INDEXED_INPUT;
        }

        void withdrawReaders(ValueNode changed) {
            int edge = firstEdge(changed);
            if (edge == 0) {
                changed.flags &= ~INDEXED_INPUT;
            }
            int waiting = 0;
            while (edge != 0) {
                ValueNode reader = readers[edge];
                edge = next[edge];
                if (reader.has(KNOWN_CLEAN)) {
                    reader.flags &= ~KNOWN_CLEAN;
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
