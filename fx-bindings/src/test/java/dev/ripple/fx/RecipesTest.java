package dev.ripple.fx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.charts.Charts;
import dev.ripple.fx.forms.FormControls;
import dev.ripple.fx.forms.Format;
import dev.ripple.fx.forms.RecordForm;
import dev.ripple.fx.lists.Selection;
import dev.ripple.fx.lists.Tables;
import dev.ripple.fx.prefs.Prefs;
import dev.ripple.fx.support.MemoryPreferences;
import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.PieChart;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

/** Runs the examples of docs/recipes.md and docs/forms.md. */
public class RecipesTest extends WindowTest {
    private record Contact(int id, String name, int age) {}

    private record Sale(String region, String product, int amount) {}

    private record Span(int from, int to) {}

    private record Task(String title, BooleanProperty doneProperty) {
        boolean isDone() {
            return doneProperty.get();
        }
    }

    @Test
    void masterAndDetail() {
        var table = new TableView<Contact>();
        var nameField = new TextField();
        var ageSpinner = new Spinner<Integer>(0, 120, 0);
        var save = new Button("Save");
        var detail = new VBox(nameField, ageSpinner, save);
        Signal<List<Contact>> saved = fromFx(() -> {
            var contacts = ListVar.of(List.of(new Contact(1, "Ann", 31), new Contact(2, "Bo", 45)));
            Var<Integer> selectedId = Var.of(null);
            Tables.addColumn(table, "Name", Contact::name);
            Tables.bindItems(table, contacts);
            Selection.bindOne(table, Contact::id, selectedId);

            var form = RecordForm.ofRow(contacts, Contact::id, selectedId);
            var name = form.part(Contact::name, Format.text()).check(text -> !text.isBlank(), "Enter a name.");
            var age = form.part(Contact::age, Format.integer(Locale.US));
            form.build(old -> new Contact(old.id(), name.get(), age.get()));
            FormControls.bind(nameField, name);
            FormControls.bind(ageSpinner, age);
            Fx.bind(detail.disableProperty(), () -> form.record().get() == null);
            Fx.bind(save.disableProperty(), () -> !form.dirty().get());
            save.setOnAction(event -> form.commit());
            return contacts;
        });
        show(table, detail);
        robot.clickOn("Ann").clickOn(nameField).type(KeyCode.END).write("a").clickOn("Bo");
        robot.clickOn(".increment-arrow-button").clickOn(save);
        assertThat(fromFx(saved)).containsExactly(new Contact(1, "Ann", 31), new Contact(2, "Bo", 46));
        robot.clickOn("Ann").clickOn(save);
        assertThat(fromFx(saved)).containsExactly(new Contact(1, "Anna", 31), new Contact(2, "Bo", 46));
    }

    @SuppressWarnings("UnusedMethod") // The loader calls initialize.
    public static class Controller {
        private final Var<String> name = Var.of("Ann");
        private final List<String> log = new ArrayList<>();

        @FXML
        private VBox root;

        @FXML
        private TextField nameField;

        @FXML
        private void initialize() {
            Fx.whileOpen(root, () -> {
                Fx.bindBidirectional(nameField.textProperty(), name);
                Effect.of(() -> log.add("Name is " + name.get()));
            });
        }
    }

    @Test
    void fxml() {
        var controller = new Controller();
        var loader = new FXMLLoader();
        loader.setController(controller);
        String fxml = """
                <?import javafx.scene.control.TextField?>
                <?import javafx.scene.layout.VBox?>
                <VBox xmlns:fx="http://javafx.com/fxml" fx:id="root"><TextField fx:id="nameField"/></VBox>""";
        Stage stage = show(fromFx(() -> {
            try {
                return loader.<Node>load(new ByteArrayInputStream(fxml.getBytes(UTF_8)));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }));
        onFx(() -> {
            controller.nameField.setText("Bo");
            stage.close();
            controller.name.set("Cy");
        });
        assertThat(controller.log).containsExactly("Name is Ann", "Name is Bo");
    }

    @Test
    void anExistingModel() {
        ObservableList<Task> tasks = FXCollections.observableArrayList(task -> new Observable[] {task.doneProperty()});
        Stream.of("buy milk", "buy tea", "call Bo")
                .forEach(title -> tasks.add(new Task(title, new SimpleBooleanProperty())));
        var search = new SimpleStringProperty("buy");
        var list = new ListView<Task>();
        var count = new Label();
        var clear = new Button();
        show(list, count, clear);
        onFx(() -> {
            Var<String> query = Fx.varOf(search);
            var open = Fx.listSignal(tasks)
                    .filter(task -> !task.isDone() && task.title().contains(query.get()));
            list.setItems(Fx.observableList(open));
            Fx.bind(count.textProperty(), () -> open.get().size() + " open");
            clear.setOnAction(event -> query.set(""));

            tasks.get(0).doneProperty().set(true);
            assertThat(count.getText()).isEqualTo("1 open");
            clear.fire();
            assertThat(search.get()).isEmpty();
            assertThat(list.getItems()).map(Task::title).containsExactly("buy tea", "call Bo");
        });
    }

    @Test
    void charts() {
        var sales = ListVar.of(List.of(new Sale("North", "Tea", 3), new Sale("South", "Milk", 4)));
        var bars = new BarChart<>(new CategoryAxis(), new NumberAxis());
        var pie = new PieChart();
        show(bars, pie);
        onFx(() -> {
            var byRegion = sales.groupBy(Sale::region);
            Charts.bind(
                    bars,
                    byRegion.keys(),
                    region -> region,
                    region -> byRegion.group(region).get().size());
            Charts.bind(pie, sales, Sale::product, Sale::amount);

            var data = bars.getData().get(0).getData();
            Node north = data.get(0).getNode();
            sales.add(new Sale("North", "Jam", 1));
            assertThat(data).map(bar -> bar.getYValue().intValue()).containsExactly(2, 1);
            assertThat(data.get(0).getNode()).isSameAs(north);
            assertThat(pie.getData()).map(PieChart.Data::getName).containsExactly("Tea", "Milk", "Jam");
        });
    }

    @Test
    void preferences() {
        var preferences = new MemoryPreferences();
        onFx(() -> {
            var slider = new Slider();
            DoubleVar zoom = Prefs.doubleVar(preferences, "zoom", 1.0);
            Fx.bindBidirectional(slider.valueProperty(), zoom);
            slider.setValue(2);
        });
        assertThat(preferences.getDouble("zoom", 0)).isEqualTo(2);
    }

    @Test
    void aFormOverARecord() {
        var span = Var.of(new Span(1, 5));
        List<Span> seen = Recorded.of(span);

        var form = RecordForm.of(span);
        var from = form.part(Span::from, Format.integer(Locale.US));
        var to = form.part(Span::to, Format.integer(Locale.US));
        form.build(old -> new Span(from.get(), to.get()));

        from.text().set("10");
        to.text().set("20");
        form.commit();
        assertThat(seen).containsExactly(new Span(1, 5), new Span(10, 20));
    }
}
