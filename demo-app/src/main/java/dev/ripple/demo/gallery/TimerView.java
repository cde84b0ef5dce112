package dev.ripple.demo.gallery;

import static dev.ripple.demo.gallery.Controls.button;
import static dev.ripple.demo.gallery.Controls.label;

import dev.ripple.fx.Fx;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Slider;
import javafx.scene.layout.GridPane;

final class TimerView extends GridPane {
    TimerView(Timer model) {
        var gauge = new ProgressBar();
        Fx.bindDouble(gauge.progressProperty(), model.progress);
        var slider = new Slider(0, 30, 0);
        Fx.bindBidirectional(slider.valueProperty(), model.duration);
        addRow(0, new Label("Elapsed time"), gauge, label(() -> "%.1f s".formatted(model.elapsed.get())));
        addRow(1, new Label("Duration"), slider, label(() -> "%.1f s".formatted(model.duration.get())));
        add(button("Reset", model::reset), 1, 2);
    }
}
