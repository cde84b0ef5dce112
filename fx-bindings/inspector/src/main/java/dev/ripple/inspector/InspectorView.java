package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.LiveEffects;
import dev.ripple.signals.inspect.Neighbours;
import dev.ripple.signals.inspect.Nodes;
import dev.ripple.signals.inspect.TracedNode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the inspector's window holds: a scene's graph, beside lists of its bindings, costliest nodes and effects. It is
 * built on plain JavaFX, so that it has no part in the graph that it shows.
 */
final class InspectorView extends BorderPane implements AutoCloseable {
    private static final int MOST_COSTLY = 30;
    private static final int MOST_NAMED = 3;
    private static final Duration REFRESH = Duration.millis(500);

    private final Scene inspected;
    private final VisualizerPane pane = new VisualizerPane();
    private final Highlights highlights = new Highlights();
    private final LiveEffects newEffects = LiveEffects.start();
    private final NodeList bindingList = new NodeList("bindings", "This scene has no bindings yet.", this::select);
    private final NodeList costList =
            new NodeList("costliest", "Nothing has run yet. Use the application.", this::select);
    private final NodeList effectList = new NodeList("effects", "No effect is open.", this::select);
    private final TabPane tabs = new TabPane(
            new Tab("Bindings", bindingList), new Tab("Costliest", costList), new Tab("Effects", effectList));
    private final Label hint = Widgets.label("pick-hint");
    private final Timeline refresher = new Timeline(new KeyFrame(REFRESH, event -> refresh()));
    private final Connected subject = new Connected(this::roots, this::nameOf);
    private final ControlPicker picker;
    private SceneBindings bindings;
    private @Nullable NodeView selected;

    InspectorView(Scene inspected) {
        this.inspected = inspected;
        bindings = new SceneBindings(inspected);
        picker = new ControlPicker(
                inspected,
                control -> bindings.hasBindings(control),
                control -> highlights.light(control.stream().toList()),
                this::pickControl);
        hint.setWrapText(true);
        hint.managedProperty().bind(hint.textProperty().isNotEmpty());
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getSelectionModel().selectedItemProperty().addListener((tab, old, now) -> refresh());
        VBox.setVgrow(tabs, Priority.ALWAYS);
        var side = new VBox(new VBox(picker, hint), tabs);
        side.getStyleClass().add("inspector-side");
        Palette.applyTo(side);
        setLeft(side);
        setCenter(pane);
        pane.fadeUnrelatedBoxes();
        pane.showSubject(subject);
        pane.setOnPicked(this::select);
        pane.setOnCleared(() -> select(null));
        refresher.setCycleCount(Animation.INDEFINITE);
        refresher.play();
        refresh();
    }

    private String nameOf(NodeView node) {
        return bindings.nameOf(node);
    }

    private List<NodeView> roots() {
        return bindings.outsideCells();
    }

    /** Of a control's bindings, the one that has run the most is the likeliest to be asked about. */
    private void pickControl(Optional<Node> control) {
        select(control.stream()
                .flatMap(picked -> bindings.bindingsOf(picked).stream())
                .max(Comparator.comparingLong(this::runsOf))
                .orElse(null));
        hint.setText(control.isPresent() ? "" : "Nothing there has a binding.");
    }

    private long runsOf(NodeView node) {
        return pane.trace()
                .flatMap(trace -> trace.find(node))
                .map(TracedNode::runs)
                .orElse(0L);
    }

    private void select(@Nullable NodeView node) {
        selected = node;
        hint.setText("");
        pane.select(node);
        refresh();
    }

    private void refresh() {
        List<NodeView> before = roots();
        bindings = new SceneBindings(inspected);
        if (!roots().equals(before)) {
            pane.refresh();
        }
        if (!picker.isSelected()) {
            highlights.light(selected == null ? List.of() : bindings.controlsFedBy(selected));
        }
        Node shown = tabs.getSelectionModel().getSelectedItem().getContent();
        Stream<NodeList.Row> rows =
                shown.equals(bindingList) ? bindingRows() : shown.equals(costList) ? costRows() : effectRows();
        ((NodeList) shown).show(rows.toList(), selected);
    }

    private Stream<NodeList.Row> bindingRows() {
        return roots().stream().map(binding -> row(binding, reads(binding)));
    }

    private static String reads(NodeView binding) {
        Neighbours inputs = Neighbours.inputs(binding, 100);
        String first =
                inputs.nodes().stream().limit(MOST_NAMED).map(Nodes::name).collect(Collectors.joining(", "));
        return "reads " + (first.isEmpty() ? "nothing" : first) + (inputs.count() > MOST_NAMED ? ", …" : "");
    }

    private Stream<NodeList.Row> costRows() {
        return pane.trace().stream()
                .flatMap(trace -> trace.costliest(Connected.MOST_EXPLORED).stream())
                .flatMap(
                        traced -> traced.view().filter(subject::includes).map(node -> row(node, cost(traced))).stream())
                .limit(MOST_COSTLY);
    }

    private static String cost(TracedNode node) {
        return String.format(
                Locale.ROOT,
                "%,.2f ms in %,d %s",
                node.time().toNanos() / 1e6,
                node.runs(),
                node.runs() == 1 ? "run" : "runs");
    }

    /** An effect that reads nothing of the scene's graph can be found only if it was made while the inspector looked. */
    private Stream<NodeList.Row> effectRows() {
        return Stream.concat(
                        subject.members().stream(), newEffects.list().stream().map(LiveEffects.Entry::effect))
                .filter(node -> node.kind() == NodeView.Kind.EFFECT && node.isObserved() && !Nodes.isInner(node))
                .distinct()
                .map(effect -> row(effect, Nodes.origin(effect).orElseGet(() -> reads(effect))));
    }

    private NodeList.Row row(NodeView node, String note) {
        return new NodeList.Row(node, nameOf(node), note);
    }

    @Override
    public void close() {
        refresher.stop();
        picker.setSelected(false);
        highlights.light(List.of());
        newEffects.close();
        pane.close();
    }
}
