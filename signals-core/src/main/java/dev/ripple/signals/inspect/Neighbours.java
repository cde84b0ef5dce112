package dev.ripple.signals.inspect;

import dev.ripple.signals.NodeView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A node's inputs or readers, as a search that looks through some nodes has found them.
 *
 * @param nodes those that were found, in the order of reading
 * @param count how many there are known to be. It includes the direct ones that the search had no time to look at.
 * @param whole false if the search ended inside a node that it was looking through, so that there may be more
 */
public record Neighbours(List<NodeView> nodes, long count, boolean whole) {
    /** Returns what a node reads, looking through {@linkplain Nodes#isInner inner} nodes, and at most at so many. */
    public static Neighbours inputs(NodeView node, int mostExamined) {
        return inputs(node, Predicate.not(Nodes::isInner), Nodes::isInner, mostExamined);
    }

    /** Returns what reads a node, looking through {@linkplain Nodes#isInner inner} nodes, and at most at so many. */
    public static Neighbours readers(NodeView node, int mostExamined) {
        return readers(node, Predicate.not(Nodes::isInner), Nodes::isInner, mostExamined);
    }

    /** Searches upstream. It lists the nodes that pass {@code listed}, and goes on past those that pass {@code through}. */
    public static Neighbours inputs(
            NodeView node, Predicate<NodeView> listed, Predicate<NodeView> through, int mostExamined) {
        return search(node, Neighbours::directInputs, 0, listed, through, mostExamined);
    }

    /** Searches downstream, as {@link #inputs(NodeView, Predicate, Predicate, int)} does upstream. */
    public static Neighbours readers(
            NodeView node, Predicate<NodeView> listed, Predicate<NodeView> through, int mostExamined) {
        int fetched = mostExamined + (mostExamined < Integer.MAX_VALUE ? 1 : 0);
        int unfetched = Math.max(0, node.readerCount() - fetched);
        return search(node, from -> directReaders(from, fetched), unfetched, listed, through, mostExamined);
    }

    /** A source such as a debounced signal does not read its input itself, but starts an effect that does. */
    private static List<NodeView> directInputs(NodeView node) {
        List<NodeView> helpers = node.helpers();
        if (helpers.isEmpty()) {
            return node.inputs();
        }
        List<NodeView> inputs = new ArrayList<>(node.inputs());
        inputs.addAll(helpers);
        return inputs;
    }

    private static List<NodeView> directReaders(NodeView node, int most) {
        return node.helped().map(List::of).orElseGet(() -> node.readers(most));
    }

    private static Neighbours search(
            NodeView start,
            Function<NodeView, List<NodeView>> next,
            int unfetched,
            Predicate<NodeView> listed,
            Predicate<NodeView> through,
            int mostExamined) {
        List<NodeView> direct = next.apply(start);
        ListIterator<NodeView> top = direct.listIterator();
        Deque<ListIterator<NodeView>> path = new ArrayDeque<>(List.of(top));
        List<NodeView> found = new ArrayList<>();
        Set<NodeView> seen = new HashSet<>();
        while (!path.isEmpty()) {
            if (!path.getFirst().hasNext()) {
                path.removeFirst();
            } else if (seen.size() == mostExamined) {
                break;
            } else {
                NodeView node = path.getFirst().next();
                if (seen.add(node)) {
                    if (listed.test(node)) {
                        found.add(node);
                    }
                    if (through.test(node)) {
                        path.addFirst(next.apply(node).listIterator());
                    }
                }
            }
        }
        // What is left counts only if it is like what came before: nodes in their own right.
        boolean whole = path.isEmpty() || (path.size() == 1 && listed.test(direct.get(top.nextIndex())));
        long unexamined = whole ? direct.size() - top.nextIndex() + (path.isEmpty() ? 0 : unfetched) : 0;
        return new Neighbours(Collections.unmodifiableList(found), found.size() + unexamined, whole);
    }
}
