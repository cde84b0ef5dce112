package dev.ripple.fx.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.charts.Charts;
import dev.ripple.fx.forms.Format;
import dev.ripple.fx.forms.RecordForm;
import dev.ripple.fx.prefs.Prefs;
import dev.ripple.fx.recipes.ContactsView.Contact;
import dev.ripple.fx.recipes.OpenTasksView.Task;
import dev.ripple.fx.recipes.PlanView.Job;
import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.MemoryPreferences;
import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.PieChart;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of docs/recipes.md and docs/forms.md. */
class RecipesTest extends WindowTest {
    private record Sale(String region, String product, int amount) {}

    private record Span(int from, int to) {}

    private String textOf(String query) {
        return fromFx(() -> robot.lookup(query).queryTextInputControl().getText());
    }

    private List<String> cellTexts(String styleClass) {
        passFrames(2);
        return fromFx(() -> robot.lookup(styleClass).<Labeled>queryAll().stream()
                .filter(cell -> cell.getText() != null
                        && !cell.getText().isEmpty()
                        && Fx.showing(cell).get())
                .sorted(Comparator.<Labeled>comparingDouble(
                                cell -> cell.localToScene(0, 0).getY())
                        .thenComparingDouble(Node::getLayoutX))
                .map(Labeled::getText)
                .toList());
    }

    @Test
    void masterAndDetail() {
        var contacts = ListVar.of(List.of(new Contact(1, "Ann", 31), new Contact(2, "Bo", 45)));
        show(fromFx(() -> new ContactsView(contacts)));

        robot.clickOn("Ann").clickOn(".text-field").type(KeyCode.END).write("a").clickOn("Bo");
        robot.clickOn(".increment-arrow-button").clickOn("Save");
        assertThat(fromFx(contacts)).containsExactly(new Contact(1, "Ann", 31), new Contact(2, "Bo", 46));

        robot.clickOn("Ann").clickOn("Save");
        assertThat(fromFx(contacts)).containsExactly(new Contact(1, "Anna", 31), new Contact(2, "Bo", 46));
    }

    @Test
    void aTree() {
        var paint = new Job(3, 1, Var.of("Paint"), Var.of(4));
        var jobs = ListVar.of(List.of(
                new Job(1, null, Var.of("House"), Var.of(1)), new Job(2, 1, Var.of("Roof"), Var.of(10)), paint));
        show(fromFx(() -> new PlanView(jobs)));
        assertThat(cellTexts(".tree-table-cell")).containsExactly("House", "15", "Roof", "10", "Paint", "4");

        robot.clickOn(".text-field").write("Pa");
        onFx(() -> paint.hours().set(6));
        assertThat(cellTexts(".tree-table-cell")).containsExactly("House", "17", "Paint", "6");
    }

    @Test
    void fxml() {
        var loader = new FXMLLoader(Greeter.class.getResource("greeter.fxml"));
        Stage stage = show(fromFx(() -> {
            try {
                return loader.<Node>load();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }));
        Label clock = loader.<Greeter>getController().clock;

        robot.clickOn(".text-field").type(KeyCode.END).write("a");
        assertThat(cellTexts(".label")).contains("Hello, Anna").anyMatch(text -> text.startsWith("Open for"));
        onFx(() -> {
            stage.close();
            assertThat(clock.textProperty().isBound()).isFalse();
        });
    }

    @Test
    void saving(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("later").resolve("notes.txt");
        var view = fromFx(() -> new NotesView(file, "Buy"));
        var status = (Label) view.getChildren().get(2);
        show(view);

        robot.clickOn(".text-area").write(" tea").clickOn("Save");
        await(() -> status.getText().startsWith("Not saved"));
        Files.createDirectory(file.getParent());
        robot.clickOn(".text-area").push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> status.getText().equals("Saved"));
        assertThat(file).hasContent("Buy tea");

        robot.push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(textOf(".text-area")).isNotEqualTo("Buy tea").startsWith("Buy");
        assertThat(cellTexts(".label")).containsExactly("Unsaved changes");
    }

    @Test
    void liveDataWithUndo() {
        var view = fromFx(IssuesView::new);
        show(view);
        view.receive(1, "Crash");
        view.receive(2, "Typo");
        assertThat(cellTexts(".table-cell")).containsExactly("Typo", "Crash");

        robot.clickOn("Typo").clickOn("Delete").doubleClickOn("Crash").write("Hang");
        view.receive(3, "Slow");
        robot.write("s").type(KeyCode.ENTER);
        assertThat(cellTexts(".table-cell")).containsExactly("Slow", "Hangs");

        robot.clickOn("Undo").clickOn("Undo");
        assertThat(cellTexts(".table-cell")).containsExactly("Slow", "Typo", "Crash");
        assertThat(robot.lookup("Undo").queryButton().isDisabled()).isTrue();
    }

    @Test
    void anExistingModel() {
        ObservableList<Task> tasks = FXCollections.observableArrayList();
        Stream.of("buy milk", "buy tea", "call Bo")
                .forEach(title -> tasks.add(new Task(title, new SimpleBooleanProperty())));
        var search = new SimpleStringProperty("buy");
        show(fromFx(() -> new OpenTasksView(tasks, search)));

        Gc.force();
        onFx(() -> tasks.get(0).doneProperty().set(true));
        assertThat(cellTexts(".label")).containsExactly("1 open");
        robot.clickOn("Clear search");
        assertThat(search.get()).isEmpty();
        assertThat(cellTexts(".list-cell")).containsExactly("buy tea", "call Bo");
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
