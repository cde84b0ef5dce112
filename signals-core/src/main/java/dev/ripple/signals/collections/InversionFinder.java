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

    InversionFinder(Comparator<Object> comparator) {
        this.comparator = comparator;
    }

    /** Returns the slots in question, and makes the running computed depend on the answer. */
    List<?> in(Chunk slots) {
        return (List<?>) resultOf(slots, List.of());
    }

    /** A node checks the seams between its parts. */
    @Override
    public Supplier<Object> body(Chunk node) {
        // Labels can be trusted only while the view is running, and the body may run at any time.
        long tiesInOrder = 0;
        for (int seam = 1; seam < node.parts.length; seam++) {
            if (before(node, seam).winsTieWith(after(node, seam))) {
                tiesInOrder |= 1L << seam;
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
        for (int seam = 1; seam < node.parts.length; seam++) {
            Slot before = before(node, seam);
            int order = comparator.compare(before.key, after(node, seam).key);
            if (order > 0 || (order == 0 && (tiesInOrder & 1L << seam) == 0)) {
                found.add(before);
            }
        }
        return found;
    }

    private static Slot before(Chunk node, int seam) {
        return (Slot) node.get(node.start(seam) - 1);
    }

    private static Slot after(Chunk node, int seam) {
        return (Slot) node.firstOf(seam);
    }
}
