package dev.ripple.inspector;

import dev.ripple.inspector.Subject.Role;
import dev.ripple.signals.NodeView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Lists a node's inputs and readers as they are drawn: without plumbing, and looking through parts and inner groups. A
 * long list is slow to make, so it is kept until the next wave.
 */
final class DrawnEdges {
    /** A search looks at this many nodes. Direct neighbours past that are counted without a look at them. */
    private static final int MOST_EXAMINED = 2_000;

    private final Supplier<Subject> subject;
    private final Namesakes namesakes = new Namesakes();
    private final Map<NodeView, Found> inputs = new HashMap<>();
    private final Map<NodeView, Found> readers = new HashMap<>();

    /** The first neighbours of a node, how many it is known to have, and whether those are all. */
    record Found(List<NodeView> nodes, long count, boolean whole) {
        /** Says how many are left once some are shown, as in {@code 1,200} or {@code 996 or more}. */
        String without(long shown) {
            return String.format(Locale.ROOT, whole ? "%,d" : "%,d or more", count - shown);
        }
    }

    DrawnEdges(Supplier<Subject> subject) {
        this.subject = subject;
    }

    Found inputs(NodeView node) {
        return kept(node, inputs, start -> new Walk(true).from(List.of(start)));
    }

    Found readers(NodeView node) {
        return kept(node, readers, start -> new Walk(false).from(namesakes.of(start)));
    }

    /** Tells whether an input is only a step in the work of its reader. */
    static boolean isWithin(Subject subject, NodeView input, NodeView reader) {
        Role role = subject.roleOf(input);
        return role == Role.PART || (role == Role.GROUP && subject.roleOf(reader) == Role.GROUP);
    }

    /** Tells whether a node is drawn in its own right. A group is, if something of the subject but a group reads it. */
    static boolean standsAlone(Subject subject, NodeView node) {
        Role role = subject.roleOf(node);
        return role == Role.NODE
                || (role == Role.GROUP
                        && node.readers(MOST_EXAMINED).stream()
                                .map(subject::roleOf)
                                .anyMatch(reader -> reader == Role.NODE || reader == Role.PART));
    }

    private static Found kept(NodeView node, Map<NodeView, Found> kept, Function<NodeView, Found> search) {
        Found found = kept.containsKey(node) ? kept.get(node) : search.apply(node);
        if (!found.whole || found.count >= MOST_EXAMINED) {
            kept.put(node, found);
        }
        return found;
    }

    void forget() {
        inputs.clear();
        readers.clear();
    }

    /** One search, depth first, so that neighbours come in the order in which they are read. */
    private final class Walk {
        private record Visit(NodeView node, ListIterator<NodeView> neighbours) {}

        private final Subject within = subject.get();
        private final boolean upstream;
        private final List<NodeView> found = new ArrayList<>();
        private final Set<NodeView> listed = new HashSet<>();
        private final Set<NodeView> seen = new HashSet<>();
        private final Deque<Visit> path = new ArrayDeque<>();
        private long unexamined;

        Walk(boolean upstream) {
            this.upstream = upstream;
        }

        Found from(List<NodeView> starts) {
            boolean whole = true;
            for (NodeView start : starts) {
                whole &= search(start);
            }
            return new Found(found, found.size() + unexamined, whole);
        }

        /** Returns whether it has found all. */
        private boolean search(NodeView start) {
            path.clear();
            enter(start);
            for (int examined = 0; !path.isEmpty() && examined < MOST_EXAMINED; ) {
                Visit visit = path.getFirst();
                if (!visit.neighbours.hasNext()) {
                    path.removeFirst();
                } else if (upstream) {
                    examineInput(visit.neighbours.next(), visit.node);
                    examined++;
                } else {
                    examineReader(visit.node, visit.neighbours.next(), path.size() == 1);
                    examined++;
                }
            }
            if (path.size() == 1) {
                int all = upstream ? start.inputs().size() : start.readerCount();
                unexamined += all - path.getFirst().neighbours.nextIndex();
            }
            return path.size() <= 1;
        }

        private void add(NodeView node) {
            NodeView drawn = within.roleOf(node) == Role.GROUP ? namesakes.meet(node) : node;
            if (listed.add(drawn)) {
                found.add(drawn);
            }
        }

        private void enter(NodeView node) {
            path.addFirst(new Visit(node, (upstream ? node.inputs() : node.readers(MOST_EXAMINED + 1)).listIterator()));
        }

        private void examineInput(NodeView input, NodeView reader) {
            if (!seen.add(input)) {
                return;
            }
            if (isWithin(within, input, reader)) {
                enter(input);
            } else if (within.includes(input)) {
                add(input);
            }
        }

        /** From a node that is drawn, an edge leads to whatever is not built from it; from an inner one, the reverse. */
        private void examineReader(NodeView node, NodeView reader, boolean first) {
            if (isWithin(within, node, reader) == first || !seen.add(reader)) {
                return;
            }
            if (standsAlone(within, reader)) {
                add(reader);
            }
            Role role = within.roleOf(reader);
            if (role == Role.GROUP || role == Role.PART) {
                enter(reader);
            }
        }
    }
}
