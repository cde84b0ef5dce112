package dev.ripple.demo.gallery;

import dev.ripple.fx.Fx;
import dev.ripple.signals.Var;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** The bound controls that several examples use. */
final class Controls {
    private Controls() {}

    static Label label(Supplier<String> text) {
        var label = new Label();
        Fx.bind(label.textProperty(), text).named("label");
        return label;
    }

    static TextField textField(Var<String> text) {
        var field = new TextField();
        Fx.bindBidirectional(field.textProperty(), text).named(text.name() + " field");
        return field;
    }

    static Button button(String text, Runnable action) {
        var button = new Button(text);
        button.setOnAction(event -> action.run());
        return button;
    }

    static Button button(String text, Runnable action, BooleanSupplier enabled) {
        var button = button(text, action);
        Fx.bind(button.disableProperty(), () -> !enabled.getAsBoolean()).named(text + " button");
        return button;
    }

    /** Returns a pane that fills its column, and cuts off what is drawn over its edges. */
    static Pane canvas() {
        var canvas = new Pane();
        canvas.getStyleClass().add("canvas");
        var bounds = Fx.signal(canvas.layoutBoundsProperty());
        Fx.bind(
                canvas.clipProperty(),
                () -> new Rectangle(bounds.get().getWidth(), bounds.get().getHeight()));
        VBox.setVgrow(canvas, Priority.ALWAYS);
        return canvas;
    }
}
