package dev.ripple.demo.gallery;

import static dev.ripple.demo.gallery.Controls.button;
import static dev.ripple.demo.gallery.Controls.label;

import javafx.scene.layout.HBox;

final class CounterView extends HBox {
    CounterView(Counter model) {
        super(label(() -> model.count.get().toString()), button("Count", model::increment));
    }
}
