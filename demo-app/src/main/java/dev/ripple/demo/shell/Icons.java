package dev.ripple.demo.shell;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;

/** Buttons that show only a picture. */
public final class Icons {
    private static final String STYLESHEET =
            Objects.requireNonNull(Icons.class.getResource("icons.css")).toExternalForm();

    private Icons() {}

    /** Returns a button whose picture the style sheet gives by its id. */
    public static Button button(String id, String meaning, Runnable action) {
        var picture = new Region();
        picture.getStyleClass().add("icon");
        var button = new Button("", picture);
        button.setId(id);
        button.getStylesheets().add(STYLESHEET);
        button.getStyleClass().addAll(Styles.FLAT, "icon-button");
        button.setTooltip(new Tooltip(meaning));
        button.setAccessibleText(meaning);
        button.setOnAction(event -> action.run());
        return button;
    }
}
