package dev.ripple.fx.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.Gestures;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Command;
import dev.ripple.signals.history.History;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.Test;

/** Runs the examples of docs/input.md. */
class InputGuideTest extends WindowTest {
    @Test
    void saveAndUndo() {
        var title = Var.of("Tea");
        var saved = Var.of("Tea");
        var field = new TextField();
        var saveButton = new Button();
        var saveItem = new MenuItem();
        Scene scene = show(field, saveButton).getScene();
        onFx(() -> {
            var history = History.of(title);
            Fx.bindBidirectional(field.textProperty(), title);

            var save = Command.of(() -> saved.set(title.get()))
                    .enabledWhen(() -> !title.get().equals(saved.get()));
            Commands.bind(saveButton, save);
            Commands.bind(saveItem, save);
            Keys.shortcut(scene, "Shortcut+S", save);

            Keys.shortcut(scene, "Shortcut+Z", history::undo);
            Keys.shortcut(scene, "Shortcut+Shift+Z", history::redo);

            title.set("Teapot");
        });
        robot.push(KeyCode.SHORTCUT, KeyCode.Z);
        await(() -> field.getText().equals("Tea") && saveButton.isDisabled());
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z).push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> saved.get().equals("Teapot"));
    }

    @Test
    void theMouse() {
        onFx(() -> {
            var canvas = new Rectangle(10, 10);
            var label = new Label();
            Fx.bind(
                    label.textProperty(),
                    () -> "x = " + Mouse.position(canvas).get().getX());
            var clicks = FxEvents.of(canvas, MouseEvent.MOUSE_CLICKED).fold(0, (count, click) -> count + 1);

            Gestures.click(canvas);
            assertThat(label.getText()).isEqualTo("x = 5.0");
            assertThat(clicks.get()).isEqualTo(1);
        });
    }
}
