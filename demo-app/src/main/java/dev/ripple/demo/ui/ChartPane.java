package dev.ripple.demo.ui;

import atlantafx.base.theme.Styles;
import dev.ripple.demo.shell.Icons;
import dev.ripple.demo.ui.state.Chart;
import dev.ripple.demo.ui.state.Plot;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.async.Deferred;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.converter.NumberStringConverter;

/** Draws a {@link Chart}, at most once a frame. */
final class ChartPane extends BorderPane {
    ChartPane(Chart chart) {
        setId("chart");
        Deferred<Plot> plot = chart.plot();
        Fx.bindPseudoClass(this, "waiting", plot.pending()::getAsBoolean);
        Signal<List<Plot.Series>> series = plot.map(Plot::series);
        var title = new Label();
        title.setId("chart-title");
        Fx.bind(
                title.textProperty(),
                () -> chart.title().orElse("")
                        + (series.get().isEmpty() && !plot.pending().getAsBoolean()
                                ? " has no numbers"
                                : plot.get().more() ? ", its first lines" : ""));
        var legend = new HBox();
        legend.getStyleClass().add("keys");
        Signal<List<String>> names =
                series.map(all -> all.stream().map(Plot.Series::name).toList());
        Effect.of(() -> legend.getChildren()
                .setAll(IntStream.range(0, names.get().size())
                        .mapToObj(number -> {
                            var key = new Label(names.get().get(number), new Region());
                            key.getStyleClass().add("series" + number);
                            return key;
                        })
                        .toList()));
        HBox.setHgrow(legend, Priority.ALWAYS);
        Button close = Icons.button("close-chart", "Delete the chart", chart::delete);
        close.setFocusTraversable(false);
        var others = new HBox();
        Fx.bindChild(others, () -> chart.ranges().size() > 1, () -> chooser(chart));
        setTop(new HBox(title, legend, others, close));

        var lines = new LineChart<>(new LabelAxis(), axis());
        lines.setAnimated(false);
        lines.setCreateSymbols(false);
        lines.setLegendVisible(false);
        lines.setVerticalGridLinesVisible(false);
        lines.setAxisSortingPolicy(LineChart.SortingPolicy.NONE);
        lines.setMinHeight(0);

        var drawn = new SimpleObjectProperty<>(Plot.EMPTY);
        drawn.addListener((value, old, now) -> draw(lines, now));
        // The binding lives as long as its target, which the chart has to keep.
        lines.setUserData(drawn);
        Fx.bindPerFrame(drawn, plot::get);
        setCenter(lines);
    }

    private static Node chooser(Chart chart) {
        var next = new Button();
        next.setId("next-chart");
        next.getStyleClass().add(Styles.FLAT);
        next.setFocusTraversable(false);
        Fx.bind(
                next.textProperty(),
                () -> "Chart " + (chart.index() + 1) + " of " + chart.ranges().size() + "  ›");
        next.setOnAction(
                event -> chart.choose((chart.index() + 1) % chart.ranges().size()));
        return next;
    }

    private static NumberAxis axis() {
        var axis = new NumberAxis();
        axis.setForceZeroInRange(false);
        axis.setMinorTickVisible(false);
        axis.setTickLabelFormatter(new NumberStringConverter(Locale.ROOT, "#,##0.##########"));
        axis.setTickMarkVisible(false);
        return axis;
    }

    /** Keeps the chart's own series, whose colours depend on the order in which they were added. */
    private static void draw(LineChart<Number, Number> lines, Plot plot) {
        List<Plot.Series> series = plot.series();
        DoubleSummaryStatistics positions = series.stream()
                .flatMap(line -> line.points().stream())
                .mapToDouble(Plot.Point::position)
                .summaryStatistics();
        // The margins leave room for the first label and the last.
        double margin = positions.getMax() > positions.getMin() ? (positions.getMax() - positions.getMin()) / 20 : 1;
        ((LabelAxis) lines.getXAxis())
                .show(
                        series.isEmpty() ? 0 : positions.getMin() - margin,
                        series.isEmpty() ? 1 : positions.getMax() + margin,
                        plot.labels());
        var data = lines.getData();
        data.remove(Math.min(series.size(), data.size()), data.size());
        for (int number = 0; number < series.size(); number++) {
            if (number == data.size()) {
                data.add(new XYChart.Series<>());
            }
            data.get(number)
                    .getData()
                    .setAll(series.get(number).points().stream()
                            .map(point -> new XYChart.Data<Number, Number>(point.position(), point.value()))
                            .toList());
        }
    }
}
