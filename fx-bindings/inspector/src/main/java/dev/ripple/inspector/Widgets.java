package dev.ripple.inspector;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The small parts that the pane's bars share. */
final class Widgets {
    private Widgets() {}

    /** Returns a button whose picture the style sheet gives by its id. */
    static Button iconButton(String id, String meaning, Runnable action) {
        var button = new Button(meaning, new Region());
        button.setId(id);
        button.getStyleClass().setAll("tool-button");
        button.setTooltip(new Tooltip(meaning));
        button.setOnAction(event -> action.run());
        return button;
    }

    static Label label(String id) {
        var label = new Label();
        label.setId(id);
        return label;
    }

    /** Makes a label take just the room that is left in its row. */
    static Label stretched(Label label) {
        label.setPrefWidth(0);
        label.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(label, Priority.ALWAYS);
        return label;
    }

    static Node legend() {
        var legend = new FlowPane();
        legend.getStyleClass().add("legend");
        for (Look look : Look.values()) {
            if (look != Look.RESTING) {
                var key = new Label(look.symbol() + " " + look.words());
                look.applyTo(key);
                legend.getChildren().add(key);
            }
        }
        return legend;
    }
}
