package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.forms.Form;
import dev.ripple.fx.forms.FormControls;
import dev.ripple.fx.forms.Format;
import dev.ripple.fx.input.FxEvents;
import dev.ripple.fx.motion.Motion;
import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Gestures;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Loader;
import dev.ripple.signals.async.Resource;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.testing.VirtualTime;
import dev.ripple.signals.time.Time;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.PropertyValueFactory;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;

/** The idioms of docs/migrating.md on real controls, but for those that a guide's or a recipe's test runs. */
public class MigratingTest extends WindowTest {
    @Test
    void selectPropertyCarriesNoTypedTextToTheNextRow() {
        var first = Var.of("Ann");
        var second = Var.of("Bo");
        var row = Var.of(first);
        var field = new TextField();
        show(field);
        onFx(() -> {
            Effect.of(() -> Fx.bindBidirectional(field.textProperty(), row.get()));
            field.end();
            Gestures.type(field, "a");
            row.set(second);
            assertThat(List.of(first.get(), second.get(), field.getText())).containsExactly("Anna", "Bo", "Bo");
        });
    }

    @Test
    void bindConditionallyFreesTheControlInBetween() {
        var on = Var.of(true);
        var text = Var.of("a");
        onFx(() -> {
            var label = new Label();
            Effect.of(() -> {
                if (on.get()) {
                    Fx.bind(label.textProperty(), text);
                }
            });
            on.set(false);
            text.set("b");
            assertThat(label.getText()).isEqualTo("a");
            label.setText("own");
            on.set(true);
            assertThat(label.getText()).isEqualTo("b");
        });
    }

    @Test
    void feedToFollowsAControlsEventsThroughACollection() {
        var button = new Button();
        var label = new Label();
        onFx(() -> Fx.bind(
                label.textProperty(),
                FxEvents.of(button, ActionEvent.ACTION).map(event -> "pressed").hold("")));
        Gc.force();
        onFx(button::fire);
        assertThat(fromFx(label::getText)).isEqualTo("pressed");
    }

    @Test
    void aRecordsPartsEditOneVarFromTwoControls() {
        record Font(double size, boolean bold) {}
        onFx(() -> {
            var font = Var.of(new Font(200, false));
            var size = new Slider();
            var bold = new CheckBox();
            Fx.bindBidirectional(
                    size.valueProperty(), font.<Double>field(Font::size, (old, next) -> new Font(next, old.bold())));
            Fx.bindBidirectional(
                    bold.selectedProperty(),
                    font.<Boolean>field(Font::bold, (old, next) -> new Font(old.size(), next)));
            bold.fire();
            assertThat(font.get()).isEqualTo(new Font(200, true));
            size.decrement();
            assertThat(font.get()).isEqualTo(new Font(90, true));
        });
    }

    /** Shows a label that is bound to a formula, which nothing else holds. */
    private static Label showing(Supplier<?> formula) {
        var label = new Label();
        Fx.bind(label.textProperty(), () -> String.valueOf(formula.get()));
        return label;
    }

    private static List<String> texts(Pane pane) {
        return pane.getChildren().stream()
                .map(child -> ((Label) child).getText())
                .toList();
    }

    @Test
    void formulasOverControlsSurviveACollection() {
        var slider = new Slider();
        var box = new CheckBox();
        var field = new TextField("x");
        var results = new VBox();
        show(slider, box, field, results);
        onFx(() -> {
            DoubleSignal a = Fx.doubleSignal(slider.valueProperty());
            Signal<Boolean> c = Fx.signal(box.selectedProperty());
            Signal<String> text = Fx.signal(field.textProperty());
            List<Signal<?>> all = List.of(a, c, text);
            results.getChildren()
                    .addAll(
                            showing(DoubleSignal.computed(() -> (a.get() + 1) * 2)),
                            showing(() -> c.get() ? text.get() : "off"),
                            showing(() -> String.format(Locale.US, "%.2f", a.get())),
                            showing(text.map(v -> Optional.ofNullable(v)
                                    .filter(s -> s.length() > 1)
                                    .orElse("short"))),
                            showing(c.flatMap(on -> on ? text : Signal.constant("none"))),
                            showing(() -> all.stream().map(Signal::get).toList()));
        });
        Gc.force();
        onFx(() -> {
            slider.increment();
            box.fire();
            field.appendText("y");
            assertThat(texts(results)).containsExactly("22.0", "xy", "10.00", "xy", "xy", "[10.0, true, xy]");
            field.setText(null);
            assertThat(texts(results)).containsExactly("22.0", "null", "10.00", "short", "null", "[10.0, true, null]");
        });
    }

    @Test
    void selectFollowsTheChosenItemAndNone() {
        record Person(Var<String> name) {}
        var ann = new Person(Var.of("Ann"));
        var list = new ListView<>(FXCollections.observableArrayList(ann));
        show(list);
        onFx(() -> {
            Signal<Person> a = Fx.signal(list.getSelectionModel().selectedItemProperty());
            Label label =
                    showing(() -> a.get() == null ? "nobody" : a.get().name().get());
            list.getSelectionModel().select(0);
            ann.name().set("Anna");
            assertThat(label.getText()).isEqualTo("Anna");
            list.getItems().clear();
            assertThat(label.getText()).isEqualTo("nobody");
        });
    }

    @Test
    void sizeAndValueAtFollowAControlsCollections() {
        onFx(() -> {
            var list = new ListView<String>();
            Label size = showing(Fx.listSignal(list.getItems()).size());
            Label value = showing(Fx.contentOf(list.getProperties()).map(m -> m.get("key")));
            list.getItems().addAll("a", "b");
            list.getProperties().put("key", "value");
            assertThat(List.of(size.getText(), value.getText())).containsExactly("2", "value");
        });
    }

    @Test
    void aLinkedControlTakesOverFromAFormula() {
        var slider = new Slider();
        show(slider);
        onFx(() -> {
            var base = Var.of(100.0);
            var metres = Var.of(0.0);
            metres.define(() -> base.get() / 100);
            Fx.bindBidirectional(slider.valueProperty(), metres.<Double>convert(m -> m * 10, dm -> dm / 10));
            base.set(5_000.0);
            base.set(200.0);
            assertThat(slider.getValue()).isEqualTo(20);
            slider.increment();
            base.set(0.0);
            assertThat(metres.get()).isEqualTo(3);
        });
    }

    @Test
    void aConvertedFieldWritesOnlyGoodTextWhenItIsCommitted() {
        var count = Var.of(1);
        var field = new TextField();
        show(field);
        onFx(() -> {
            var form = new Form();
            FormControls.bind(field, form.field(count, Format.integer(Locale.US)));
            field.setOnAction(event -> form.commit());
        });
        robot.clickOn(field).type(KeyCode.END).write("2x").type(KeyCode.ENTER);
        assertThat(fromFx(count)).isEqualTo(1);
        robot.type(KeyCode.BACK_SPACE).type(KeyCode.ENTER);
        assertThat(fromFx(count)).isEqualTo(12);
    }

    @Test
    void listenersHearABatchOnceAndStopWithTheirScope() {
        onFx(() -> {
            var field = new TextField("a");
            var other = Var.of(0);
            List<String> heard = new ArrayList<>();
            Signal<String> a = Fx.signal(field.textProperty());
            Scope scope = Scope.of(() -> {
                a.watch((old, now) -> heard.add(old + ">" + now));
                Events.values(a).subscribe(now -> heard.add(now + other.get()));
                Events.changes(a).distinct().subscribe(heard::add);
            });
            Signals.batch(() -> {
                field.setText("b");
                field.setText("c");
            });
            other.set(1);
            scope.close();
            field.setText("d");
            assertThat(heard).containsExactly("a0", "a>c", "c0", "c");
        });
    }

    @Test
    void aControllersScopeLetsItsViewGo() {
        var row = Var.of(Var.of("Ann"));
        var page = new VBox();
        show(new Button(), page);
        WeakReference<TextField> field = fromFx(() -> {
            var made = new TextField();
            var root = new VBox(made);
            Fx.whileOpen(root, () -> Effect.of(() -> Fx.bindBidirectional(made.textProperty(), row.get())));
            page.getChildren().add(root);
            return new WeakReference<>(made);
        });
        passFrames(2);
        onFx(page.getChildren()::clear);
        passFrames(2);
        await(() -> {
            Gc.force();
            return field.refersTo(null);
        });
        assertThat(fromFx(() -> row.node().orElseThrow().isObserved())).isFalse();
    }

    @Test
    void hidingKeepsTypedTextAndAChildIsBuiltAnew() {
        var shown = BooleanVar.of(true);
        var kept = new TextField();
        var pane = new VBox();
        show(kept, pane);
        onFx(() -> {
            Fx.bind(kept.visibleProperty(), shown);
            Fx.bind(kept.managedProperty(), shown);
            Fx.bindChild(pane, shown, TextField::new);
            Fx.bindPseudoClass(kept, "on", shown);
            Fx.bindStyleClass(kept, "on", shown);
            Node first = pane.getChildren().get(0);
            Gestures.type(kept, "a");
            shown.set(false);
            assertThat(pane.getChildren()).noneMatch(TextField.class::isInstance);
            assertThat(kept.isManaged()).isFalse();
            assertThat(kept.getStyleClass()).doesNotContain("on");
            shown.set(true);
            assertThat(kept.getText()).isEqualTo("a");
            assertThat(kept.getPseudoClassStates()).contains(PseudoClass.getPseudoClass("on"));
            assertThat(pane.getChildren()).singleElement().isNotSameAs(first);
        });
    }

    @Test
    void aWorkerReachesLabelsThroughPostsAndLoads() {
        var latest = Var.of(0);
        Emitter<Integer> each = Emitter.create();
        var results = new VBox();
        onFx(() -> results.getChildren()
                .addAll(
                        showing(latest),
                        showing(each.fold(0, Integer::sum)),
                        showing(Resource.blocking(latest, Loader.daemonThreads(), key -> -key)
                                .value())));

        for (int number = 1; number <= 100; number++) {
            latest.post(number);
            each.post(number);
        }
        await(() -> texts(results).equals(List.of("100", "5050", "Optional[-100]")));
    }

    @Test
    void timersAndMotionDriveControls() {
        onFx(() -> {
            try (var time = VirtualTime.install()) {
                var field = new TextField();
                var target = DoubleVar.of(0);
                Signal<String> a = Fx.signal(field.textProperty());
                var results = new VBox(
                        showing(Time.interval(Duration.ofSeconds(1))),
                        showing(Time.debounce(a, Duration.ofSeconds(1))),
                        showing(Events.changes(a)
                                .debounce(Duration.ofSeconds(1))
                                .hold("")));
                Fx.bindDouble(field.translateXProperty(), Motion.tween(target, Duration.ofSeconds(1)));
                target.set(50);
                field.setText("a");
                time.advance(Duration.ofMillis(600));
                field.setText("ab");
                time.advance(Duration.ofMillis(600));
                assertThat(texts(results)).containsExactly("1", "", "");
                time.advance(Duration.ofMillis(600));
                assertThat(texts(results)).containsExactly("1", "ab", "ab");
                assertThat(field.getTranslateX()).isEqualTo(50);
            }
        });
    }

    @Test
    void streamsOfAButton() {
        onFx(() -> {
            var button = new Button();
            var field = new TextField("a");
            Signal<String> a = Fx.signal(field.textProperty());
            Events<ActionEvent> impulse = FxEvents.of(button, ActionEvent.ACTION);
            Label samples = showing(impulse.sample(a).scan("", String::concat).hold(""));
            Label sincePress =
                    showing(impulse.switchMap(event -> Events.changes(a)).fold("", String::concat));
            field.setText("b");
            button.fire();
            button.fire();
            field.setText("c");
            assertThat(List.of(samples.getText(), sincePress.getText())).containsExactly("bb", "c");
        });
    }

    /** A row as {@code PropertyValueFactory} wants it. */
    public static final class Row {
        private final Var<String> name = Var.of("Ann");
        private final ObjectProperty<String> nameProperty = Fx.property(name);

        public ObjectProperty<String> nameProperty() {
            return nameProperty;
        }
    }

    @Test
    void aPropertyValueFactoryShowsAndEditsAVar() {
        var row = fromFx(Row::new);
        var table = new TableView<>(FXCollections.observableArrayList(row));
        var column = new TableColumn<Row, String>();
        column.setCellValueFactory(new PropertyValueFactory<>("name"));
        column.setCellFactory(TextFieldTableCell.forTableColumn());
        table.getColumns().add(column);
        table.setEditable(true);
        show(table);
        Gc.force();

        onFx(() -> row.name.set("Bo"));
        passFrames(2);
        robot.doubleClickOn("Bo").write("Cy").type(KeyCode.ENTER);
        assertThat(fromFx(row.name)).isEqualTo("Cy");
    }

    @Test
    void viewsFollowTheirPredicateAndComparatorIntoAPane() {
        var items = ListVar.of(List.of("b", "a", "cc"));
        Var<Predicate<String>> test = Var.of(item -> true);
        Var<Comparator<String>> order = Var.of(Comparator.naturalOrder());
        var pane = new VBox();
        List<String> heard = new ArrayList<>();
        show(pane);
        onFx(() -> {
            ListSignal<Node> nodes = items.filterWith(test).sortedWith(order).<Node>mapEach(Label::new);
            Bindings.bindContent(pane.getChildren(), Fx.observableList(nodes));
            items.watchChanges(change -> change.splices().forEach(splice -> heard.addAll(splice.added())));
        });
        Gc.force();
        onFx(() -> {
            Node first = pane.getChildren().get(0);
            order.set(Comparator.reverseOrder());
            test.set(item -> item.length() == 1);
            items.add("d");
            assertThat(texts(pane)).containsExactly("d", "b", "a");
            assertThat(pane.getChildren().get(2)).isSameAs(first);
            assertThat(heard).containsExactly("d");
        });
    }
}
