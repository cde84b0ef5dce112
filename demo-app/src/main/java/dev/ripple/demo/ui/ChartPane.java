package dev.ripple.demo.ui;

import dev.ripple.demo.shell.Icons;
import dev.ripple.demo.ui.state.Chart;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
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
        Signal<List<Chart.Series>> series = Signal.computed(chart::series);
        var title = new Label();
        title.setId("chart-title");
        Fx.bind(
                title.textProperty(),
                () -> chart.title().orElse("") + (series.get().isEmpty() ? " has no numbers" : ""));
        var legend = new HBox();
        legend.getStyleClass().add("keys");
        Signal<List<String>> names =
                series.map(all -> all.stream().map(Chart.Series::name).toList());
        Effect.of(() -> legend.getChildren()
                .setAll(IntStream.range(0, names.get().size())
                        .mapToObj(number -> {
                            var key = new Label(names.get().get(number), new Region());
                            key.getStyleClass().add("series" + number);
                            return key;
                        })
                        .toList()));
        HBox.setHgrow(legend, Priority.ALWAYS);
        Button close = Icons.button("close-chart", "Close the chart", chart::close);
        close.setFocusTraversable(false);
        setTop(new HBox(title, legend, close));

        var lines = new LineChart<>(axis(), axis());
        lines.setAnimated(false);
        lines.setCreateSymbols(false);
        lines.setLegendVisible(false);
        lines.setVerticalGridLinesVisible(false);
        lines.setAxisSortingPolicy(LineChart.SortingPolicy.NONE);
        lines.setMinHeight(0);
        lines.getXAxis().setAutoRanging(false);
        var drawn = new SimpleObjectProperty<List<Chart.Series>>(List.of());
        drawn.addListener((value, old, now) -> draw(lines, now));
        // The binding lives as long as its target, which the chart has to keep.
        lines.setUserData(drawn);
        Fx.bindPerFrame(drawn, series::get);
        setCenter(lines);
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
    private static void draw(LineChart<Number, Number> lines, List<Chart.Series> series) {
        int length = series.stream()
                .mapToInt(line -> line.points().get(line.points().size() - 1).place())
                .reduce(2, Math::max);
        double power = Math.pow(10, Math.floor(Math.log10(length)));
        var places = (NumberAxis) lines.getXAxis();
        places.setUpperBound(length);
        places.setTickUnit(Math.max(1, length / power < 2 ? power / 5 : length / power < 5 ? power / 2 : power));
        var data = lines.getData();
        data.remove(Math.min(series.size(), data.size()), data.size());
        for (int number = 0; number < series.size(); number++) {
            if (number == data.size()) {
                data.add(new XYChart.Series<>());
            }
            data.get(number)
                    .getData()
                    .setAll(series.get(number).points().stream()
                            .map(point -> new XYChart.Data<Number, Number>(point.place(), point.value()))
                            .toList());
        }
    }
}
