package dev.ripple.fx.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.Chart;
import javafx.scene.chart.XYChart;
import javafx.stage.Window;

/**
 * Adds, removes and moves chart data so that charts end up right. While a chart animates a removal it keeps the item and
 * overwrites its values, so a second change in that time leaves ghosts, wrong values or exceptions. And an axis keeps its
 * categories in the order in which they first came.
 */
public final class ChartEdits {
    private ChartEdits() {}

    /** Runs {@code edit} without animation, and then reorders the axes. A list cannot tell which chart shows it, so this treats all on screen. */
    public static void apply(Runnable edit) {
        List<Chart> charts = new ArrayList<>();
        if (FxSchedulerProvider.isFxThread(Thread.currentThread())) {
            for (Window window : Window.getWindows()) {
                if (window.getScene() != null) {
                    charts.addAll(SceneGraph.find(window.getScene().getRoot(), Chart.class));
                }
            }
        }
        Map<CategoryAxis, List<String>> before = categoriesOf(charts);
        withoutAnimation(charts, edit);
        categoriesOf(charts).forEach((axis, categories) -> {
            if (!categories.equals(before.get(axis))) {
                axis.invalidateRange(List.of());
                axis.invalidateRange(categories);
            }
        });
    }

    /** Returns the categories in the order of the data, for each axis that takes them from there. */
    private static Map<CategoryAxis, List<String>> categoriesOf(List<Chart> charts) {
        Map<CategoryAxis, List<String>> categories = new HashMap<>();
        for (Chart chart : charts) {
            if (chart instanceof XYChart<?, ?> xy && xy.getData() != null) {
                if (xy.getXAxis() instanceof CategoryAxis axis && axis.isAutoRanging()) {
                    categories.put(axis, categoriesOf(xy, XYChart.Data::getXValue));
                }
                if (xy.getYAxis() instanceof CategoryAxis axis && axis.isAutoRanging()) {
                    categories.put(axis, categoriesOf(xy, XYChart.Data::getYValue));
                }
            }
        }
        return categories;
    }

    private static List<String> categoriesOf(XYChart<?, ?> chart, Function<XYChart.Data<?, ?>, Object> category) {
        return chart.getData().stream()
                .flatMap(series -> series.getData().stream())
                .map(data -> String.valueOf(category.apply(data)))
                .distinct()
                .toList();
    }

    private static void withoutAnimation(List<Chart> charts, Runnable edit) {
        // A chart passes its setting on to its axes, so theirs are put back too, after its own.
        Map<BooleanProperty, Boolean> settings = new LinkedHashMap<>();
        for (Chart chart : charts) {
            List<BooleanProperty> flags = chart instanceof XYChart<?, ?> xy
                    ? List.of(
                            xy.animatedProperty(),
                            xy.getXAxis().animatedProperty(),
                            xy.getYAxis().animatedProperty())
                    : List.of(chart.animatedProperty());
            if (chart.getAnimated() && flags.stream().noneMatch(BooleanProperty::isBound)) {
                flags.forEach(flag -> settings.put(flag, flag.get()));
                chart.setAnimated(false);
            }
        }
        try {
            edit.run();
        } finally {
            settings.forEach(BooleanProperty::set);
        }
    }
}
