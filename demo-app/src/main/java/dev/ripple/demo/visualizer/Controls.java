package dev.ripple.demo.visualizer;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The small parts that the pane's bars share. */
final class Controls {
    private static final Pattern LONG_DECIMAL = Pattern.compile("-?\\d+\\.\\d{5,}");
    private static final int BRIEF_DIGITS = 6;

    private Controls() {}

    /** Rounds a number with many decimals, so that its box stays narrow. The details have it whole. */
    static String brief(String value) {
        if (!LONG_DECIMAL.matcher(value).matches()) {
            return value;
        }
        var digits = new MathContext(Math.max(BRIEF_DIGITS, value.indexOf('.')));
        return new BigDecimal(value).round(digits).toPlainString();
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
