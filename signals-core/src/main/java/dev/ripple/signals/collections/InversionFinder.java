package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.Chunk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/**
 * Finds the slots that no longer belong before their successor, for a comparator that reads signals. A list is sorted
 * exactly if all neighbours are in order, so what comparing them reads is all that the order depends on, whatever the
 * comparator does.
 */
final class InversionFinder implements TreeFold {
    private final Comparator<Object> comparator;
    private final boolean mayPause;

    InversionFinder(Comparator<Object> comparator, boolean mayPause) {
        this.mayPause = mayPause;
        this.comparator = comparator;
    }

    /** Returns the slots in question, and makes the running computed depend on the answer. */
    List<?> in(Chunk slots) {
        return (List<?>) resultOf(slots, List.of());
    }

    @Override
    public boolean mayPause() {
        return mayPause;
    }

    /** A node compares the neighbours on either side of each boundary between its parts. */
    @Override
    public Supplier<Object> body(Chunk node) {
        // Labels can be trusted only while the view is running, and the body may run at any time.
        long tiesInOrder = 0;
        for (int boundary = 1; boundary < node.parts.length; boundary++) {
            if (before(node, boundary).winsTieWith(after(node, boundary))) {
                tiesInOrder |= 1L << boundary;
            }
        }
        long ties = tiesInOrder;
        return () -> check(node, ties);
    }

    private List<Object> check(Chunk node, long tiesInOrder) {
        List<Object> found = new ArrayList<>();
        if (node.height > 0) {
            for (Object below : TreeFold.inputs(node)) {
                found.addAll((List<?>) below);
            }
        }
        for (int boundary = 1; boundary < node.parts.length; boundary++) {
            Slot before = before(node, boundary);
            int order = comparator.compare(before.key, after(node, boundary).key);
            if (order > 0 || (order == 0 && (tiesInOrder & 1L << boundary) == 0)) {
                found.add(before);
            }
        }
        return found;
    }

    private static Slot before(Chunk node, int boundary) {
        return (Slot) node.get(node.start(boundary) - 1);
    }

    private static Slot after(Chunk node, int boundary) {
        return (Slot) node.firstOf(boundary);
    }
}
