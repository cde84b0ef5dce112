package dev.ripple.fx.internal.exports;

import dev.ripple.signals.collections.ListChange;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.scene.chart.PieChart;
import javafx.scene.chart.XYChart;
import org.jspecify.annotations.Nullable;

/** Turns the difference between two versions of a list into events that its listeners read correctly. */
final class ListEvents {
    private ListEvents() {}

    /** Returns the events to send, in order. Some may be empty. */
    static <E extends @Nullable Object> List<ListEvent<E>> between(
            List<E> before, List<E> after, Predicate<ListConsumer> listens) {
        ListChange<E> change = ListChange.between(before, after);
        if (isChartData(before, after)) {
            return forCharts(before, ListEvent.splices(change, after));
        }
        if (listens.test(ListConsumer.CHOICE_BOX)) {
            return removeMoveAdd(before, after);
        }
        if (listens.test(ListConsumer.CONTENT_BINDING)) {
            ListEvent<E> whole = ListEvent.splices(change, after);
            return whole.splices().size() > 1 ? removeThenAdd(whole) : List.of(whole);
        }
        ListEvent<E> whole = ListEvent.of(change, after);
        return listens.test(ListConsumer.TRANSFORMATION) && whole.swells() ? removeThenAdd(whole) : List.of(whole);
    }

    /** Returns the one event that a combo box gets. */
    static <E extends @Nullable Object> ListEvent<E> forComboBox(List<E> before, List<E> after) {
        ListEvent<E> whole = ListEvent.splices(ListChange.between(before, after), after);
        boolean simple = whole.splices().size() <= 1
                && whole.splices().stream()
                        .allMatch(splice ->
                                splice.added().isEmpty() || splice.removed().isEmpty());
        return simple ? whole : ListEvent.replaceAll(before, after);
    }

    static boolean isChartData(List<?> before, List<?> after) {
        Object item = sample(before, after);
        return item instanceof XYChart.Data || item instanceof XYChart.Series || item instanceof PieChart.Data;
    }

    private static @Nullable Object sample(List<?> before, List<?> after) {
        return !after.isEmpty() ? after.get(0) : before.isEmpty() ? null : before.get(0);
    }

    /**
     * A chart takes no permutation, and no item that it still has. It also keeps categories, series and colours in the
     * order in which they came, so for anything but points it is emptied first, unless items only leave or are appended.
     */
    private static <E extends @Nullable Object> List<ListEvent<E>> forCharts(List<E> before, ListEvent<E> whole) {
        List<E> after = whole.after();
        boolean keepsOrder = sample(before, after) instanceof XYChart.Data<?, ?> point
                ? point.getXValue() instanceof Number && point.getYValue() instanceof Number
                : whole.splices().stream()
                        .allMatch(splice -> splice.added().isEmpty()
                                || splice.index() + splice.added().size() == after.size());
        return whole.isEmpty()
                ? List.of(whole)
                : removeThenAdd(keepsOrder ? whole : ListEvent.replaceAll(before, after));
    }

    private static <E extends @Nullable Object> List<ListEvent<E>> removeThenAdd(ListEvent<E> whole) {
        return List.of(whole.removals(), whole.additions());
    }

    /** Tells of the items that leave, then of the others' new order, and then of those that come. */
    private static <E extends @Nullable Object> List<ListEvent<E>> removeMoveAdd(List<E> before, List<E> after) {
        List<E> staying = common(before, after);
        List<E> reordered = common(after, before);
        List<ListEvent<E>> events = new ArrayList<>();
        events.addAll(removeThenAdd(ListEvent.splices(ListChange.between(before, staying), staying)));
        events.add(ListEvent.permutation(ListChange.between(staying, reordered), reordered));
        events.addAll(removeThenAdd(ListEvent.splices(ListChange.between(reordered, after), after)));
        return events;
    }

    /** Returns the objects of one list, in its order, as often as the other has them too. */
    private static <E extends @Nullable Object> List<E> common(List<E> items, List<E> others) {
        Map<E, Integer> left = new IdentityHashMap<>();
        others.forEach(item -> left.merge(item, 1, Integer::sum));
        List<E> common = new ArrayList<>();
        for (E item : items) {
            if (left.merge(item, -1, Integer::sum) >= 0) {
                common.add(item);
            }
        }
        return common;
    }
}
