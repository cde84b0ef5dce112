package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.charts.Charts;
import dev.ripple.fx.support.RandomWindowTest;
import dev.ripple.fx.support.Replay;
import dev.ripple.fx.support.Script;
import dev.ripple.fx.support.Script.Value;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.chart.AreaChart;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.BubbleChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.Chart;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.PieChart;
import javafx.scene.chart.ScatterChart;
import javafx.scene.chart.StackedAreaChart;
import javafx.scene.chart.StackedBarChart;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each consumer of an exported list, while items come, go and move. */
class RandomListConsumersTest extends RandomWindowTest {
    private static final List<Integer> POOL = List.of(1, 2, 3, 4, 5, 6, 7, 8);

    /** A list of numbers that the script edits. */
    private static final class Numbers {
        final ListVar<Integer> list = ListVar.of(POOL.subList(0, 5));
        final Value<List<Integer>> value;

        Numbers(Script script) {
            value = script.track("numbers", list, () -> script.edited(list.peek(), POOL));
        }

        List<String> names() {
            return value.plain.stream().map(String::valueOf).toList();
        }

        /** Exports one object for each number: the same one again when the number comes back. */
        <T> ObservableList<T> export(Function<Integer, T> make) {
            Map<Integer, T> made = new HashMap<>();
            return Fx.observableList(list.mapEach(number -> made.computeIfAbsent(number, make)));
        }
    }

    static List<MenuItem> menuOf(ChoiceBox<?> box) {
        box.show();
        List<MenuItem> items = Window.getWindows().stream()
                .flatMap(window -> window instanceof ContextMenu menu ? menu.getItems().stream() : Stream.empty())
                .toList();
        box.hide();
        return items;
    }

    @Test
    void boxesWithNoLinkKeepAValueThatStays() {
        play(script -> {
            var numbers = new Numbers(script);
            ObservableList<Integer> shared = Fx.observableList(numbers.list);
            var combo = new ComboBox<>(shared);
            var choice = new ChoiceBox<>(shared);
            var replay = new Replay<>(shared);
            int[] picked = {0};
            script.check(() -> {
                if (numbers.value.plain.contains(picked[0])) {
                    assertThat(List.of(combo.getValue(), choice.getValue())).containsOnly(picked[0]);
                    assertThat(List.of(
                                    combo.getSelectionModel().getSelectedIndex(),
                                    choice.getSelectionModel().getSelectedIndex()))
                            .containsOnly(shared.indexOf(picked[0]));
                }
                assertThat(menuOf(choice)).map(MenuItem::getText).isEqualTo(numbers.names());
                assertThat(replay.copy).isEqualTo(numbers.value.plain);
                picked[0] = shared.isEmpty() ? 0 : script.any(shared);
                combo.getSelectionModel().select(shared.indexOf(picked[0]));
                choice.getSelectionModel().select(shared.indexOf(picked[0]));
            });
            return new VBox(combo, choice);
        });
    }

    @Test
    void tabsMenusChildrenAndViews() {
        play(script -> {
            var numbers = new Numbers(script);
            var tabs = new TabPane();
            tabs.setStyle("-fx-open-tab-animation: none; -fx-close-tab-animation: none");
            var menu = new MenuButton();
            var pane = new HBox();
            var bar = new ToolBar();
            Bindings.bindContent(
                    tabs.getTabs(), numbers.export(number -> new Tab(number.toString(), new Label("Page " + number))));
            Bindings.bindContent(menu.getItems(), numbers.export(number -> new MenuItem(number.toString())));
            Bindings.bindContent(pane.getChildren(), numbers.export(number -> new Label(number.toString())));
            Bindings.bindContent(bar.getItems(), numbers.export(number -> new Button(number.toString())));
            var view = new ListView<>(Fx.observableList(numbers.list)
                    .filtered(number -> number % 2 == 1)
                    .sorted());
            script.check(() -> {
                assertThat(tabs.getTabs())
                        .map(Tab::getText)
                        .isEqualTo(numbers.names())
                        .hasSameSizeAs(tabs.lookupAll(".tab"));
                assertThat(tabs.getTabs())
                        .allMatch(tab ->
                                tab.getTabPane() == tabs && tab.getContent().getScene() != null);
                assertThat(menu.getItems()).map(MenuItem::getText).isEqualTo(numbers.names());
                for (List<Node> nodes : List.of(pane.getChildren(), bar.getItems())) {
                    assertThat(nodes).map(node -> ((Labeled) node).getText()).isEqualTo(numbers.names());
                    assertThat(nodes).allMatch(node -> node.getScene() != null);
                }
                assertThat(view.getItems())
                        .isEqualTo(numbers.value.plain.stream()
                                .filter(number -> number % 2 == 1)
                                .sorted()
                                .toList());
            });
            return new VBox(tabs, menu, pane, bar, view);
        });
    }

    private static long drawn(Chart chart, String selector) {
        return chart.lookupAll(".chart-content " + selector).size();
    }

    @Test
    void animatedPieChart() {
        play(script -> {
            var numbers = new Numbers(script);
            var pie = new PieChart(numbers.export(number -> new PieChart.Data(number.toString(), number)));
            script.check(() -> {
                assertThat(drawn(pie, ".chart-pie")).isEqualTo(numbers.value.plain.size());
                assertThat(drawn(pie, ".chart-pie-label")).isEqualTo(numbers.value.plain.size());
                assertThat(pie.getData()).allMatch(slice -> slice.getNode().getScene() != null);
                assertThat(pie.getAnimated()).isTrue();
            });
            return pie;
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"bar", "stacked bar", "line", "area"})
    void animatedChartOfCategories(String kind) {
        play(script -> {
            var numbers = new Numbers(script);
            var axis = new CategoryAxis();
            XYChart<String, Number> chart =
                    switch (kind) {
                        case "bar" -> new BarChart<>(axis, new NumberAxis());
                        case "stacked bar" -> new StackedBarChart<>(axis, new NumberAxis());
                        case "line" -> new LineChart<>(axis, new NumberAxis());
                        default -> new AreaChart<>(axis, new NumberAxis());
                    };
            var series = new XYChart.Series<String, Number>(
                    numbers.export(number -> new XYChart.Data<String, Number>(number.toString(), number)));
            chart.getData().add(series);
            script.check(() -> {
                assertDraws(chart, List.of(series), numbers.value.plain);
                assertThat(axis.getCategories()).isEqualTo(numbers.names());
            });
            return chart;
        });
    }

    private static <X> void assertDraws(
            XYChart<X, Number> chart, List<XYChart.Series<X, Number>> series, List<Integer> values) {
        List<XYChart.Data<X, Number>> data =
                series.stream().flatMap(one -> one.getData().stream()).toList();
        assertThat(data).map(item -> item.getYValue().intValue()).isEqualTo(values);
        assertThat(chart.lookupAll(".plot-content > *"))
                .filteredOn(node -> node instanceof StackPane)
                .containsExactlyInAnyOrderElementsOf(
                        data.stream().map(XYChart.Data::getNode).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"line", "stacked area", "scatter", "bubble"})
    void animatedChartOfNumbers(String kind) {
        play(script -> {
            var numbers = new Numbers(script);
            XYChart<Number, Number> chart =
                    switch (kind) {
                        case "line" -> new LineChart<>(new NumberAxis(), new NumberAxis());
                        case "stacked area" -> new StackedAreaChart<>(new NumberAxis(), new NumberAxis());
                        case "scatter" -> new ScatterChart<>(new NumberAxis(), new NumberAxis());
                        default -> new BubbleChart<>(new NumberAxis(), new NumberAxis());
                    };
            var series = new XYChart.Series<Number, Number>();
            Bindings.bindContent(
                    series.getData(), numbers.export(number -> new XYChart.Data<Number, Number>(number, number)));
            chart.getData().add(series);
            script.check(() -> assertDraws(chart, List.of(series), numbers.value.plain));
            return chart;
        });
    }

    @Test
    void animatedChartOfSeries() {
        play(script -> {
            var numbers = new Numbers(script);
            var chart = new BarChart<>(new CategoryAxis(), new NumberAxis(), numbers.export(number -> {
                var series = new XYChart.Series<String, Number>();
                series.getData().add(new XYChart.Data<>("total", number));
                return series;
            }));
            script.check(() -> assertDraws(chart, chart.getData(), numbers.value.plain));
            return chart;
        });
    }

    @Test
    void chartsFromAList() {
        play(script -> {
            var numbers = new Numbers(script);
            Value<Integer> factor = script.track("factor", Var.of(1), () -> 1 + script.random.nextInt(5));
            var axis = new CategoryAxis();
            var bars = new BarChart<>(axis, new NumberAxis());
            var pie = new PieChart();
            Charts.bind(bars, numbers.list, String::valueOf, number -> number * factor.var.get());
            Charts.bind(pie, numbers.list, String::valueOf, number -> number * factor.var.get());
            script.check(() -> {
                List<Integer> values = numbers.value.plain.stream()
                        .map(number -> number * factor.plain)
                        .toList();
                assertDraws(bars, bars.getData(), values);
                assertThat(axis.getCategories()).isEqualTo(numbers.names());
                assertThat(pie.getData())
                        .map(slice -> (int) slice.getPieValue())
                        .isEqualTo(values);
                assertThat(drawn(pie, ".chart-pie")).isEqualTo(values.size());
            });
            return new VBox(bars, pie);
        });
    }
}
