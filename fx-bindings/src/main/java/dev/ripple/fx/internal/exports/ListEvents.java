package dev.ripple.fx.internal.exports;

import dev.ripple.signals.collections.ListChange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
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
        if (listens.test(ListConsumer.CHOICE_BOX) || listens.test(ListConsumer.COMBO_BOX)) {
            ListEvent<E> whole = ListEvent.splices(change, after);
            boolean simple = whole.splices().size() <= 1
                    && (whole.removals().isEmpty() || whole.additions().isEmpty());
            return simple ? List.of(whole) : forChoices(before, after, listens.test(ListConsumer.COMBO_BOX));
        }
        if (listens.test(ListConsumer.CONTENT_BINDING)) {
            ListEvent<E> whole = ListEvent.splices(change, after);
            return whole.splices().size() > 1 ? removeThenAdd(whole) : List.of(whole);
        }
        ListEvent<E> whole = ListEvent.of(change, after);
        return listens.test(ListConsumer.TRANSFORMATION) && whole.swells() ? removeThenAdd(whole) : List.of(whole);
    }

    static boolean isChartData(List<?> before, List<?> after) {
        Object item = sample(before, after);
        return item instanceof XYChart.Data || item instanceof XYChart.Series || item instanceof PieChart.Data;
    }

    private static @Nullable Object sample(List<?> before, List<?> after) {
        return !after.isEmpty() ? after.get(0) : before.isEmpty() ? null : before.get(0);
    }

    /**
     * A chart takes no permutation, and no item that it still has. It keeps slices, series and their colours in the order
     * in which they came, and a bar chart that has not been laid out takes new bars only from the first on. So unless
     * the items are points, or only leave, the chart is emptied first.
     */
    private static <E extends @Nullable Object> List<ListEvent<E>> forCharts(List<E> before, ListEvent<E> whole) {
        List<E> after = whole.after();
        boolean points = sample(before, after) instanceof XYChart.Data<?, ?> point
                && !(point.getXValue() instanceof String || point.getYValue() instanceof String);
        return whole.isEmpty()
                ? List.of(whole)
                : removeThenAdd(points || whole.additions().isEmpty() ? whole : ListEvent.replaceAll(before, after));
    }

    private static <E extends @Nullable Object> List<ListEvent<E>> removeThenAdd(ListEvent<E> whole) {
        return List.of(whole.removals(), whole.additions());
    }

    /** Tells of the items that leave, the others' new order, those that come, and last of equal objects that replace others. */
    private static <E extends @Nullable Object> List<ListEvent<E>> forChoices(
            List<E> before, List<E> after, boolean oneByOne) {
        Map<E, Deque<Integer>> unmatched = new HashMap<>();
        for (int index = 0; index < before.size(); index++) {
            unmatched
                    .computeIfAbsent(before.get(index), item -> new ArrayDeque<>(1))
                    .add(index);
        }
        var stays = new BitSet();
        List<E> reordered = new ArrayList<>();
        List<E> complete = new ArrayList<>();
        for (E item : after) {
            Deque<Integer> equal = unmatched.get(item);
            if (equal == null || equal.isEmpty()) {
                complete.add(item);
            } else {
                int index = equal.remove();
                stays.set(index);
                reordered.add(before.get(index));
                complete.add(before.get(index));
            }
        }
        List<E> staying = stays.stream().mapToObj(before::get).toList();
        ListEvent<E> removals = ListEvent.splices(ListChange.between(before, staying), staying);
        ListEvent<E> additions = ListEvent.splices(ListChange.between(reordered, complete), complete);
        List<ListEvent<E>> events = new ArrayList<>(oneByOne ? removals.oneByOne(before) : List.of(removals));
        events.add(ListEvent.permutation(ListChange.between(staying, reordered), reordered));
        events.addAll(oneByOne ? additions.oneByOne(reordered) : List.of(additions));
        events.add(ListEvent.splices(ListChange.between(complete, after), after));
        return events;
    }
}
