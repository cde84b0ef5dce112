package dev.ripple.demo.visualizer;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The small parts that the pane's bars share. */
final class Controls {
    private Controls() {}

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

    /** Returns a button whose picture the stylesheet gives by its id. */
    static Button icon(String id, String meaning, Runnable action) {
        var picture = new Region();
        picture.getStyleClass().add("icon");
        var button = new Button("", picture);
        button.setId(id);
        button.getStyleClass().addAll(Styles.FLAT, "icon-button");
        button.setTooltip(new Tooltip(meaning));
        button.setAccessibleText(meaning);
        button.setOnAction(event -> action.run());
        return button;
    }

    static String withArrows(String text) {
        return text.replace(" -> ", " → ");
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
