package dev.ripple.demo.ui;

import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.theme.PrimerLight;
import dev.ripple.inspector.VisualizerPane;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.inspect.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Application;
import javafx.geometry.Bounds;
import javafx.scene.Scene;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class VisualizerPaneTest {
    @RegisterExtension
    final WindowDriver window = new WindowDriver();

    private final Var<Integer> count = Var.of(1).named("count");
    private final Signal<Boolean> odd = count.map(value -> value % 2 == 1).named("odd");
    private final Signal<String> word = odd.map(is -> is ? "odd" : "even").named("word");
    private final Signal<String> line =
            Signal.computed(() -> count.get() + " is " + word.get()).named("line");
    private VisualizerPane pane;

    @BeforeEach
    void showThePane() throws Exception {
        window.open(stage -> {
            Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
            pane = new VisualizerPane();
            stage.setScene(new Scene(new StackPane(pane), 700, 760));
            stage.show();
            pane.show(List.of(Effect.of(line::get).named("label").node()));
        });
        window.await(() -> window.find("#node-count") != null);
    }

    @Test
    void stepsThroughAWaveInTheOrderThatItHappened() throws Exception {
        window.clickOn("#pause");
        List<String> happened = new ArrayList<>();
        window.interact(() -> {
            try (var trace = Trace.start()) {
                count.set(3);
                trace.propagations()
                        .get(0)
                        .steps()
                        .forEach(step -> happened.add(step.toString().replace("->", "→")));
            }
        });
        window.await(() -> window.label("caption").equals("count was written: 1 → 3"));
        assertThat(window.is("#node-count", "written")).isTrue();
        assertThat(value("line")).isEqualTo("\"1 is odd\"");
        window.interact(() ->
                assertThat(line.peek()).as("the application does not wait").isEqualTo("3 is odd"));

        assertThat(window.stepUntil("label ran")).isEqualTo(happened.subList(1, happened.size()));
        assertThat(window.is("#node-odd", "cut-off")).isTrue();
        assertThat(window.is("#node-word", "unchanged")).isTrue();
        assertThat(window.is("#node-line", "recomputed")).isTrue();
        assertThat(value("line")).isEqualTo("\"3 is odd\"");
        assertThat(window.label("counter")).isEqualTo("2 of 3 recomputed");

        window.clickOn("#back");
        assertThat(window.is("#node-label", "running")).isTrue();
    }

    @Test
    void playsByItselfAndScrubsBackThroughEarlierChanges() throws Exception {
        window.clickOn("#speed").clickOn("4×").interact(() -> count.set(2));
        window.await(() -> window.label("caption").equals("label ran"));
        window.interact(() -> count.set(5));
        window.await(() -> window.label("place").startsWith("Change 2 of 2"));
        window.rewind();
        assertThat(value("count")).isEqualTo("1");
        window.interact(() -> ((Slider) window.find("#timeline")).setValue(1));
        assertThat(value("line")).isEqualTo("\"2 is even\"");
    }

    @Test
    void aSelectedNodeShowsItsValueNeighboursRunsAndWhy() throws Exception {
        window.interact(() -> count.set(2)).clickOn("#node-word");
        window.await(() -> window.label("node-title").equals("word = \"even\""));
        assertThat(window.label("node-facts")).contains("1 run");
        assertThat(window.texts("#inputs .hyperlink")).containsExactly("odd");
        assertThat(window.label("why")).startsWith("count was written: 1 → 2\nso odd was recomputed");
        window.clickOn("#readers .hyperlink");
        window.await(() -> window.is("#node-line", "selected"));
    }

    @Test
    void searchesZoomsPansAndFits() {
        window.clickOn("#search").write("WOR").type(KeyCode.ENTER);
        assertThat(window.all(".box", "found")).containsExactly(window.find("#node-word"));
        assertThat(window.is("#node-word", "selected")).isTrue();
        window.write("m").type(KeyCode.ENTER);
        assertThat(window.is("#search", "danger")).isTrue();

        Bounds fitted = window.clickOn("#fit").bounds(window.find("#node-odd")).query();
        Bounds zoomed =
                window.clickOn("#zoom-in").bounds(window.find("#node-odd")).query();
        assertThat(zoomed.getWidth()).isGreaterThan(fitted.getWidth());
        window.drag(40, 200).dropTo(100, 200);
        assertThat(window.bounds(window.find("#node-odd")).query().getMinX()).isGreaterThan(zoomed.getMinX() + 50);
        assertThat(window.clickOn("#fit").bounds(window.find("#node-odd")).query())
                .isEqualTo(fitted);
    }

    @Test
    void tracesOnlyWhileItShows() {
        assertThat(pane.isTracing()).isTrue();
        window.interact(() -> pane.getParent().setVisible(false));
        assertThat(pane.isTracing()).isFalse();
        window.interact(() -> pane.getParent().setVisible(true));
        assertThat(pane.isTracing()).isTrue();
        window.interact(pane::close);
        assertThat(pane.isTracing()).isFalse();
    }

    @Test
    void aStreamOfChangesIsShownLiveAndOtherSignalsStayOutOfTheTimeline() throws Exception {
        window.interact(() -> {
            var other = Var.of(0);
            Effect.of(other::get);
            IntStream.rangeClosed(2, 1_000).forEach(count::set);
            IntStream.rangeClosed(1, 1_000).forEach(other::set);
        });
        window.await(() -> window.label("place").startsWith("Change 50 of 50"));
        assertThat(value("line")).isEqualTo("\"1000 is even\"");
    }

    @Test
    void twoStreamsThatTakeTurnsAreShownLiveToo() throws Exception {
        var clock = Var.of(0).named("clock");
        window.interact(() -> {
            pane.show(List.of(Effect.of(Signal.computed(() -> line.get() + clock.get())::get)
                    .node()));
            for (int tick = 2; tick <= 100; tick++) {
                count.set(tick);
                clock.set(tick);
            }
        });
        window.await(() -> !window.label("place").isEmpty());
        assertThat(window.label("place")).startsWith("Change 50 of 50");
    }

    @Test
    void aLargeGraphIsFoldedIntoCounts() throws Exception {
        window.interact(() -> {
            List<Signal<Integer>> readers = IntStream.range(0, 50_000)
                    .mapToObj(number -> count.map(value -> number).named("reader " + number))
                    .toList();
            pane.setVisible(false);
            Effect.of(() -> readers.forEach(Signal::get));
            pane.setVisible(true);
            pane.select(count.node().orElseThrow());
        });
        window.await(() -> window.texts(".box .name").stream().anyMatch(name -> name.matches("\\+49,99\\d readers")));
        assertThat(window.lookup(".box").queryAll()).hasSizeLessThan(40);
        window.clickOn("#pause").interact(() -> count.set(2));
        window.await(() -> window.label("counter").startsWith("about 50,003 of"));
        window.skipToEnd();
        assertThat(window.is("#node-line", "recomputed"))
                .as("a drawn node is followed past the limit")
                .isTrue();
        assertThat(window.all(".box", "marked")).isEmpty();
    }

    private String value(String name) {
        return window.texts("#node-" + name + " .value").get(0);
    }
}
