package dev.ripple.inspector;

import java.util.Objects;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;

/** The visualiser's style sheet, whose colours are light or dark as the application's theme is. */
public final class Palette {
    private static final String STYLESHEET =
            Objects.requireNonNull(Palette.class.getResource("visualizer.css")).toExternalForm();
    private static final PseudoClass DARK = PseudoClass.getPseudoClass("dark");

    private Palette() {}

    /** Styles a pane and what is inside it. The pane gains one invisible child, which senses the theme. */
    public static void applyTo(Pane pane) {
        pane.getStylesheets().add(STYLESHEET);
        pane.getStyleClass().add("ripple-palette");
        // Themes share no names for their colours, but a dark one gives a plain label light text.
        var sample = new Label();
        sample.setManaged(false);
        sample.setVisible(false);
        sample.textFillProperty()
                .addListener((fill, old, now) -> Platform.runLater(() ->
                        pane.pseudoClassStateChanged(DARK, now instanceof Color text && text.getBrightness() > 0.6)));
        pane.getChildren().add(sample);
    }
}
