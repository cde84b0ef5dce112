package dev.ripple.fx.lists;

import dev.ripple.signals.collections.ListChange.Splice;
import java.util.ArrayList;
import java.util.List;
import javafx.collections.ObservableList;

/** Makes splices, which rise by index, in JavaFX's lists. */
final class Splices {
    private Splices() {}

    /** Makes all removals and then all additions, each as a change of its own. A parent refuses a child that it still has. */
    static <T> void applyRemovalsFirst(List<Splice<T>> splices, ObservableList<T> list) {
        int added = 0;
        for (Splice<T> splice : splices) {
            int from = splice.index() - added;
            if (!splice.removed().isEmpty()) {
                list.remove(from, from + splice.removed().size());
            }
            added += splice.added().size();
        }
        for (Splice<T> splice : splices) {
            if (!splice.added().isEmpty()) {
                list.addAll(splice.index(), splice.added());
            }
        }
    }

    /** Returns a copy of a list with the splices made, in one pass. */
    static <T> List<T> appliedTo(List<T> list, List<Splice<T>> splices) {
        List<T> result = new ArrayList<>();
        int copied = 0;
        for (Splice<T> splice : splices) {
            int kept = splice.index() - result.size();
            result.addAll(list.subList(copied, copied + kept));
            result.addAll(splice.added());
            copied += kept + splice.removed().size();
        }
        result.addAll(list.subList(copied, list.size()));
        return result;
    }
}
