package dev.ripple.inspector;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The caller stack, which lies over a corner of the graph with the running body on top, and a cycle's path. */
final class Notices extends StackPane {
    private static final int MOST_FRAMES = 8;

    private final VBox stack = new VBox();
    private final Label cycle = Widgets.label("cycle");

    Notices() {
        getStyleClass().add("notices");
        setMouseTransparent(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        stack.setId("stack");
        cycle.setVisible(false);
        stack.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(stack, Pos.BOTTOM_LEFT);
        getChildren().add(stack);
    }

    /** Returns a row in which a cycle's path takes the place of {@code usual}, so that it covers no box. */
    Node cycleOr(Node usual) {
        usual.visibleProperty().bind(cycle.visibleProperty().not());
        return new StackPane(usual, cycle);
    }

    void show(Frame frame) {
        cycle.setVisible(!frame.cyclePath().isEmpty());
        cycle.setText("Cycle: " + frame.cyclePath());
        List<String> names = frame.callerStack();
        int deeper = Math.max(0, names.size() - MOST_FRAMES);
        stack.setVisible(!names.isEmpty());
        stack.getChildren().setAll(new Label(deeper > 0 ? "Caller stack, +" + deeper : "Caller stack"));
        for (String name : names.subList(deeper, names.size())) {
            var entry = new Label(name);
            Look.RUNNING.applyTo(entry);
            stack.getChildren().add(0, entry);
        }
    }
}
