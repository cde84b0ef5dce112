package dev.ripple.demo.ui;

import dev.ripple.demo.shell.Icons;
import dev.ripple.demo.ui.state.FindReplace;
import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Keys;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Var;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The bar for finding and replacing, under the formula bar. */
final class FindBar extends GridPane {
    FindBar(FindReplace finder, Node grid) {
        setId("find-bar");
        TextField sought = field("find", "Find", finder.sought);
        sought.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                finder.find(key.isShiftDown() ? -1 : 1);
                key.consume();
            }
        });
        TextField replacement = field("replacement", "Replace with", finder.replacement);
        replacement.setOnAction(event -> finder.replace());
        var outcome = new Label();
        outcome.setId("find-outcome");
        Fx.bind(outcome.textProperty(), finder::outcome);
        Runnable close = () -> {
            grid.requestFocus();
            finder.open.set(false);
        };
        Keys.shortcut(this, "Esc", close);

        addRow(
                0,
                sought,
                button("Next", () -> finder.find(1)),
                button("Previous", () -> finder.find(-1)),
                outcome,
                Icons.button("close-find", "Close", close));
        addRow(1, replacement, button("Replace", finder::replace), button("Replace all", finder::replaceAll));
        add(
                new HBox(
                        14,
                        option("Match case", finder.matchCase),
                        option("Whole cell", finder.wholeCell),
                        option("Results too", finder.inResults),
                        option("All sheets", finder.allSheets)),
                0,
                2,
                5,
                1);
        setHgrow(outcome, Priority.ALWAYS);
    }

    private static TextField field(String id, String prompt, Var<String> text) {
        var field = new TextField();
        field.setId(id);
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        Fx.bindBidirectional(field.textProperty(), text);
        return field;
    }

    private static Button button(String name, Runnable action) {
        var button = new Button(name);
        button.setMinWidth(USE_PREF_SIZE);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setFocusTraversable(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    private static CheckBox option(String name, BooleanVar on) {
        var box = new CheckBox(name);
        box.setFocusTraversable(false);
        Fx.bindBidirectional(box.selectedProperty(), on);
        return box;
    }
}
