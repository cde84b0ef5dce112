package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.charts.Charts;
import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ChangeListener;
import javafx.collections.ObservableList;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.PieChart;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;

/** Who keeps an export alive, and whom it keeps alive. */
class ExportLifetimeTest extends WindowTest {
    private final ListVar<String> rows = ListVar.of(List.of("a", "b"));
    private final Var<Integer> price = Var.of(1);

    private final class Screen extends VBox {
        final Label label = new Label();
        final ObservableList<String> items = Fx.observableList(rows.filter(this::matches));

        Screen() {
            label.textProperty().bind(Fx.observable(price.map(this::format)));
            var pie = new PieChart(Fx.observableList(rows.mapEach(row -> new PieChart.Data(format(1), 1))));
            var bars = new BarChart<>(new CategoryAxis(), new NumberAxis());
            Charts.bind(bars, rows, row -> row + getId(), String::length);
            var choice = new ChoiceBox<>(items);
            Fx.bindBidirectional(choice.valueProperty(), price.<String>convert(this::format, String::length));
            getChildren().addAll(label, new ListView<>(items), new ComboBox<>(items), choice, pie, bars);
        }

        boolean matches(String row) {
            return !row.equals(getId());
        }

        String format(int amount) {
            return "$" + amount;
        }
    }

    @Test
    void aViewWhoseControlsHearExportsFollowsTheModelAndIsThenCollected() {
        WeakReference<Screen> dropped = fromFx(() -> {
            var screen = new Screen();
            Gc.force();
            rows.add("c");
            price.set(2);
            assertThat(screen.label.getText()).isEqualTo("$2");
            assertThat(screen.items).hasSize(3);
            return new WeakReference<>(screen);
        });
        Gc.assertCollected(dropped);
        onFx(() -> rows.add("d"));
    }

    @Test
    void aStrongListenerThatComesLaterKeepsTheExportUntilItLeaves() {
        List<Integer> heard = new ArrayList<>();
        ChangeListener<Integer> listener = (value, old, now) -> heard.add(now);
        ReadOnlyObjectProperty<Integer> export = Fx.observable(price);
        new SimpleObjectProperty<Integer>().bind(export);
        export.addListener(listener);
        var reference = new WeakReference<>(export);
        export = null;

        Gc.force();
        price.set(2);
        assertThat(heard).containsExactly(2);
        reference.get().removeListener(listener);
        Gc.assertCollected(reference);
    }

    @Test
    void javaFxsTwoWayBindingToADroppedExportSurvivesACollection() {
        var property = new SimpleObjectProperty<Integer>();
        property.bindBidirectional(Fx.property(price));
        Gc.force();
        price.set(2);
        assertThat(property.get()).isEqualTo(2);
    }

    @Test
    void droppedExportsDoNotPileUpInAQuietModel() {
        for (int index = 0; index < 3000; index++) {
            new SimpleStringProperty().bind(Fx.observable(price.map(String::valueOf)));
            if (index % 500 == 0) {
                Gc.force();
            }
        }
        assertThat(price.node().orElseThrow().readerCount()).isLessThan(1500);
    }

    @Test
    void toolsFindABindingByItsTarget() {
        onFx(() -> {
            var label = new Label();
            label.setId("total");
            Effect binding = Fx.bind(label.textProperty(), price.map(String::valueOf));
            assertThat(Fx.node(label.textProperty()).name()).isEqualTo("Label#total.text");
            assertThat(Fx.bindings()).containsEntry(binding.node(), label.textProperty());
            binding.close();
            assertThat(Fx.bindings()).doesNotContainKey(binding.node());
        });
    }
}
