package dev.ripple.demo.gallery;

import static dev.ripple.demo.gallery.Controls.canvas;
import static dev.ripple.demo.gallery.Controls.label;

import dev.ripple.fx.Fx;
import dev.ripple.fx.motion.Motion;
import dev.ripple.fx.motion.Spring;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Slider;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;

final class SavingsView extends VBox {
    SavingsView(Savings model) {
        var slider = new Slider(1_000, 5_000, 0);
        Fx.bindBidirectional(slider.valueProperty(), model.spending);
        var gauge = new ProgressBar();
        Fx.bindDouble(gauge.progressProperty(), model.progress);
        var sliced = new CheckBox("Work in slices");
        Fx.bindBidirectional(sliced.selectedProperty(), model.sliced);

        var form = new GridPane();
        form.addRow(0, new Label("Monthly spending"), slider, label(() -> "%,.0f".formatted(model.spending.get())));
        form.addRow(1, new Label("Chance to last"), gauge, label(() -> "%.1f %%".formatted(100 * model.chance.get())));
        form.getChildren().forEach(cell -> ((Region) cell).setMinWidth(cell instanceof Label ? USE_PREF_SIZE : 0));
        form.add(sliced, 1, 2);
        getChildren().addAll(form, swingingBall());
    }

    /** Returns a ball that never rests, and so shows each missed frame. */
    private static Pane swingingBall() {
        var canvas = canvas();
        var bounds = Fx.signal(canvas.layoutBoundsProperty());
        var swings = Time.interval(Duration.ofMillis(700)).named("swings");
        var ball = new Circle(24);
        var x = Motion.spring(() -> bounds.get().getWidth() * (swings.get() % 2 == 0 ? 0.25 : 0.75), Spring.BOUNCY);
        Fx.bindDouble(ball.centerXProperty(), x.named("x"));
        Fx.bindDouble(ball.centerYProperty(), () -> bounds.get().getCenterY());
        canvas.getChildren().add(ball);
        return canvas;
    }
}
