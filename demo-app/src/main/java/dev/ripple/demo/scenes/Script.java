package dev.ripple.demo.scenes;

import atlantafx.base.theme.Styles;
import dev.ripple.fx.Fx;
import dev.ripple.inspector.VisualizerPane;
import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What a scene is made of: its nodes, the changes that it offers, and where their results are shown. */
final class Script {
    private final List<NodeView> nodes = new ArrayList<>();
    private final List<Button> buttons = new ArrayList<>();
    private final HBox logs = new HBox(12);
    private final VBox results = new VBox(12, logs);
    private @Nullable NodeView outcome;

    /** Draws these signals even when nothing reads them. */
    void include(Signal<?>... signals) {
        for (Signal<?> signal : signals) {
            signal.node().ifPresent(nodes::add);
        }
    }

    /** Adds the effect at the end of the scene's graph, which logs each value that it sees. */
    void watch(Signal<?> signal) {
        Log log = log("ripple-log", "Ripple's effect saw");
        outcome = Effect.of(() -> log.add(signal.name() + " = " + signal.get(), false))
                .named("effect")
                .node();
        nodes.add(outcome);
    }

    Log log(String id, String heading) {
        var log = new Log(id, heading);
        HBox.setHgrow(log, Priority.ALWAYS);
        logs.getChildren().add(log);
        return log;
    }

    void illustrate(Node illustration) {
        VBox.setVgrow(illustration, Priority.ALWAYS);
        results.getChildren().add(illustration);
    }

    /** Adds a button. The first is pressed when the scene starts. */
    void offer(String text, Runnable change) {
        var button = new Button(text);
        button.setOnAction(event -> change.run());
        buttons.add(button);
    }

    Node controls() {
        return new FlowPane(8, 8, buttons.toArray(Node[]::new));
    }

    Node results() {
        VBox.setVgrow(results, Priority.ALWAYS);
        return results;
    }

    void start(VisualizerPane pane) {
        pane.show(nodes);
        pane.select(outcome);
        buttons.get(0).getStyleClass().add(Styles.ACCENT);
        // The change is to be a propagation of its own, apart from the one that may be building the scene.
        Fx.later(buttons.get(0)::fire);
    }
}
