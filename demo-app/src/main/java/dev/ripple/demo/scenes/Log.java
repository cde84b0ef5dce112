package dev.ripple.demo.scenes;

import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The last few values that a listener really saw. */
final class Log extends VBox {
    private static final int MOST_ENTRIES = 5;

    Log(String id, String heading) {
        setId(id);
        getStyleClass().add("log");
        setPrefWidth(100);
        var title = new Label(heading);
        title.getStyleClass().add("heading");
        getChildren().add(title);
    }

    void add(String text, boolean wrong) {
        var entry = new Label(text);
        entry.getStyleClass().add("entry");
        entry.pseudoClassStateChanged(PseudoClass.getPseudoClass("wrong"), wrong);
        getChildren().add(entry);
        if (getChildren().size() > MOST_ENTRIES + 1) {
            getChildren().remove(1);
        }
    }
}
