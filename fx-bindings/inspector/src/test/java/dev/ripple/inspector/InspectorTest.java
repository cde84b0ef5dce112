package dev.ripple.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.inspect.Nodes;
import dev.ripple.signals.inspect.Trace;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.application.Application;
import javafx.css.StyleableProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.effect.DropShadow;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

class InspectorTest extends ApplicationTest {
    private final IntVar count = IntVar.of(3).named("count");
    private final Var<Double> price = Var.of(20.0);
    private final Signal<Double> total =
            Signal.computed(() -> price.get() * count.get()).named("total");
    private final ListVar<String> guests = ListVar.of(List.of("a", "b")).named("guests");
    private Label label;
    private Button add;
    private ListView<String> list;
    private Scene scene;
    private Stage inspector;

    @Override
    public void start(Stage unused) {
        label = new Label();
        label.setId("sum");
        Fx.bind(label.textProperty(), () -> "Total: " + total.get());
        add = new Button("Add");
        add.setOnAction(event -> count.update(n -> n + 1));
        Fx.bindBoolean(add.disableProperty(), () -> count.get() > 4);
        list = new ListView<>(Fx.observableList(guests));
        scene = new Scene(new VBox(20, label, add, list), 300, 300);
        var stage = new Stage();
        stage.setX(0);
        stage.setY(0);
        stage.setScene(scene);
        stage.show();
        inspector = Inspector.show(scene);
        inspector.setX(400);
        inspector.setY(0);
    }

    @AfterEach
    void closeWindows() throws Throwable {
        FxToolkit.cleanupStages();
        WaitForAsyncUtils.checkException();
    }

    private void await(Callable<Boolean> condition) throws Exception {
        WaitForAsyncUtils.waitFor(
                30, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
    }

    private Node find(String selector) {
        return inspector.getScene().lookup(selector);
    }

    private String text(String selector) {
        return ((Labeled) find(selector)).getText();
    }

    private List<String> boxes() {
        return inspector.getScene().getRoot().lookupAll(".box .name").stream()
                .map(name -> ((Labeled) name).getText())
                .toList();
    }

    private List<String> rows(String id) {
        return ((NodeList) find(id)).getItems().stream().map(NodeList.Row::name).toList();
    }

    private void clickBox(String name) throws Exception {
        await(() -> find("#node-" + name) != null && find("#node-" + name).getTranslateX() == 0);
        clickOn("#node-" + name);
    }

    @Test
    void findsTheGraphOfThisSceneAloneAndFollowsNewBindings() throws Exception {
        await(() -> boxes().size() == 7);
        assertThat(boxes())
                .contains(
                        "count",
                        "InspectorTest.price",
                        "total",
                        "guests",
                        "Label#sum.text",
                        "Button.disable",
                        "ListView.items");
        interact(() -> {
            var elsewhere = new Label();
            Fx.bind(elsewhere.textProperty(), Var.of("").named("other"));
            new Scene(elsewhere);
            Fx.bind(label.accessibleTextProperty(), Var.of("").named("spoken"));
        });
        await(() -> boxes().contains("spoken"));
        assertThat(boxes()).hasSize(9);
    }

    @Test
    void pickingAControlSaysWhyItChangedAndDoesNotOperateIt() throws Exception {
        clickOn(add).clickOn("#pick").clickOn(add);
        assertThat(label.getText()).isEqualTo("Total: 80.0");
        await(() -> text("#node-title").equals("Button.disable"));
        clickOn(add).clickOn("#pick").clickOn(label);
        await(() -> text("#node-title").equals("Label#sum.text"));
        assertThat(text("#why"))
                .isEqualTo("count was written: 4 → 5\nso total was recomputed: 80.0 → 100.0\nso Label#sum.text ran");
        assertThat(text("#node-origin")).contains("InspectorTest.java:");
        assertThat(add.isDisabled()).isTrue();
        clickOn("#pick").clickOn(add);
        await(() -> text("#node-title").equals("Button.disable"));
    }

    @Test
    void pickingANodeLightsItsControlsUntilTheInspectorCloses() throws Exception {
        var shadow = new DropShadow();
        interact(() -> add.setEffect(shadow));
        String theme = Application.getUserAgentStylesheet();
        clickBox("total");
        assertThat(label.getEffect()).isNotNull();
        assertThat(add.getEffect()).isSameAs(shadow);
        clickBox("guests");
        assertThat(list.getEffect()).isNotNull();
        clickBox("count");
        assertThat(add.getEffect()).isNotSameAs(shadow);
        assertThat(list.getEffect()).isNull();
        interact(inspector::close);
        assertThat(label.getEffect()).isNull();
        assertThat(((StyleableProperty<?>) label.effectProperty()).getStyleOrigin())
                .isNull();
        assertThat(add.getEffect()).isSameAs(shadow);
        assertThat(scene.getStylesheets()).isEmpty();
        assertThat(Application.getUserAgentStylesheet()).isEqualTo(theme);
    }

    @Test
    void setsAVarAndRefusesTextOfAnotherType() throws Exception {
        clickBox("count");
        await(() -> ((TextField) find("#set-value")).getText().equals("3"));
        clickOn("#set-value").type(KeyCode.END).write("x").type(KeyCode.ENTER);
        assertThat(text("#set-problem")).startsWith("Type a whole number");
        eraseText(1).write("0").type(KeyCode.ENTER);
        assertThat(label.getText()).isEqualTo("Total: 600.0");
        clickBox("total");
        await(() -> !find("#set-value").getParent().isVisible());
    }

    @Test
    void listsTheCostliestNodesAndTheLiveEffectsButNoneOfItsOwn() throws Exception {
        Effect[] logger = new Effect[1];
        interact(() -> logger[0] = Effect.of(total::get).named("logger"));
        clickOn(add).clickOn("Costliest");
        await(() -> rows("#costliest").size() == 4);
        assertThat(rows("#costliest")).containsExactlyInAnyOrder("total", "logger", "Label#sum.text", "Button.disable");
        clickOn("Effects");
        assertThat(rows("#effects"))
                .containsExactlyInAnyOrder("logger", "Label#sum.text", "Button.disable", "ListView.items");
        interact(logger[0]::close);
        await(() -> !rows("#effects").contains("logger"));
    }

    @Test
    void usingTheInspectorMakesNoStepsInTheGraph() throws Exception {
        await(() -> boxes().size() == 7);
        Trace trace = WaitForAsyncUtils.asyncFx(() -> Trace.start()).get();
        clickBox("total");
        clickOn("Effects").clickOn("#zoom-in");
        interact(trace::close);
        assertThat(trace.propagations()).isEmpty();
    }

    @Test
    void aTraceExplainsAPropertyThroughALaterTask() throws Exception {
        var request = Var.of(0).named("request");
        Trace trace = WaitForAsyncUtils.asyncFx(() -> Trace.start()).get();
        interact(() -> {
            request.watch((old, now) -> Fx.later(() -> count.set(now))).named("relay");
            request.set(1);
        });
        await(() -> label.getText().equals("Total: 20.0"));
        interact(() -> {
            String why = trace.why(Fx.node(label.textProperty()));
            trace.close();
            assertThat(why)
                    .startsWith("request was written: 0 -> 1\nso relay started\nso later count was written")
                    .endsWith("so Label#sum.text ran");
        });
    }

    @Test
    void manySignalsOfOneNameAreOneBox() throws Exception {
        List<Var<Boolean>> done = IntStream.range(0, 40)
                .mapToObj(n -> Var.of(false).named("done"))
                .toList();
        interact(() -> Fx.bindBoolean(
                label.underlineProperty(), () -> done.stream().filter(Var::get).count() > 1));
        await(() -> find("#node-done") != null);
        interact(() -> done.get(17).set(true));
        await(() -> text("#node-done .value").equals("1 of 40"));
        assertThat(boxes()).containsOnlyOnce("done");
    }

    @Test
    void opensOnceClosesWithTheApplicationAndThenTracesNothing() {
        interact(() -> assertThat(Inspector.show(scene)).isSameAs(inspector));
        assertThatThrownBy(() -> Inspector.show(scene)).hasMessageContaining("JavaFX thread");
        var pane = (VisualizerPane) find(".visualizer");
        interact(() -> scene.getWindow().hide());
        assertThat(inspector.isShowing()).isFalse();
        assertThat(pane.isTracing()).isFalse();
    }

    @Test
    void aTraceCallsAnExportedListByItsControl() {
        interact(() -> assertThat(Nodes.name(Fx.node(list.getItems()))).isEqualTo("ListView.items"));
    }

    @Test
    void aClusterThatWasNotCountedToItsEndSaysSo() throws Exception {
        List<Var<Boolean>> done = IntStream.range(0, 30_000)
                .mapToObj(n -> Var.of(false).named("done"))
                .toList();
        interact(() ->
                Fx.bindBoolean(label.underlineProperty(), () -> done.stream().anyMatch(Var::get)));
        await(() -> find("#node-done") != null);
        assertThat(text("#node-done .value")).endsWith(" or more");
        assertThat(boxes()).contains("count", "total");
    }
}
