package dev.ripple.fx.charts;

import dev.ripple.fx.internal.BindingEffect;
import dev.ripple.fx.internal.ChartEdits;
import dev.ripple.signals.Effect;
import dev.ripple.signals.collections.ListSignal;
import java.util.List;
import java.util.function.Function;
import javafx.scene.chart.PieChart;
import javafx.scene.chart.XYChart;

/**
 * Makes charts show lists. Each binding lasts as those of {@link dev.ripple.fx.Fx} do. The functions may read signals.
 *
 * <pre>{@code
 * Charts.bind(barChart, sales, Sale::region, Sale::amount);
 * }</pre>
 *
 * <p>A bar, point or slice that only changes its value moves there, if the chart is animated. Those that come or go do
 * so at once.
 */
public final class Charts {
    private Charts() {}

    /** Gives a pie chart one slice for each item. */
    public static <E> Effect bind(
            PieChart chart,
            ListSignal<E> items,
            Function<? super E, String> name,
            Function<? super E, ? extends Number> value) {
        return BindingEffect.start(new ChartBinding<String, Number, PieChart.Data>(
                chart.dataProperty(),
                Point.each(items, name, value),
                point -> new PieChart.Data(point.x(), point.y().doubleValue()),
                (slice, point) -> slice.setPieValue(point.y().doubleValue())));
    }

    /** Makes a chart show one series, with one bar or point for each item. It replaces the chart's other series, hides the legend, and stops the axes' animation, which would fade all their labels out and in for each new value. */
    public static <E, X, Y> Effect bind(
            XYChart<X, Y> chart,
            ListSignal<E> items,
            Function<? super E, ? extends X> x,
            Function<? super E, ? extends Y> y) {
        var series = new XYChart.Series<X, Y>();
        Effect binding = bind(series, items, x, y);
        ChartEdits.apply(() -> chart.getData().setAll(List.of(series)));
        chart.setLegendVisible(false);
        chart.getXAxis().setAnimated(false);
        chart.getYAxis().setAnimated(false);
        return binding;
    }

    /** Gives a series one bar or point for each item. This is for a chart with several series, or with a legend. */
    public static <E, X, Y> Effect bind(
            XYChart.Series<X, Y> series,
            ListSignal<E> items,
            Function<? super E, ? extends X> x,
            Function<? super E, ? extends Y> y) {
        return BindingEffect.start(new ChartBinding<X, Y, XYChart.Data<X, Y>>(
                series.dataProperty(),
                Point.each(items, x, y),
                point -> new XYChart.Data<>(point.x(), point.y()),
                (data, point) -> {
                    // A chart animates each value that is set, even an equal one.
                    if (!point.x().equals(data.getXValue())) {
                        data.setXValue(point.x());
                    }
                    if (!point.y().equals(data.getYValue())) {
                        data.setYValue(point.y());
                    }
                }));
    }
}
