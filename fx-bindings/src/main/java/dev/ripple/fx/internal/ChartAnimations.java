package dev.ripple.fx.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.scene.chart.Chart;
import javafx.scene.chart.XYChart;
import javafx.stage.Window;

/**
 * Adds and removes chart data without animation. While a chart animates a removal it keeps the item and overwrites its
 * values, so a second change in that time leaves ghosts, wrong values or exceptions.
 */
public final class ChartAnimations {
    private ChartAnimations() {}

    /** Runs {@code edit} while no chart on screen animates. A list cannot tell which chart shows it. */
    public static void without(Runnable edit) {
        List<Chart> charts = new ArrayList<>();
        if (FxSchedulerProvider.isFxThread(Thread.currentThread())) {
            for (Window window : Window.getWindows()) {
                if (window.getScene() != null) {
                    charts.addAll(SceneGraph.find(window.getScene().getRoot(), Chart.class));
                }
            }
        }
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
