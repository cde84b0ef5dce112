package dev.ripple.demo.gallery;

import static dev.ripple.demo.gallery.Controls.textField;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

final class TemperatureView extends HBox {
    TemperatureView(Temperature model) {
        super(textField(model.celsius), new Label("Celsius ="), textField(model.fahrenheit), new Label("Fahrenheit"));
    }
}
