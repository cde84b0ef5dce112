package dev.ripple.demo.ui.grid;

import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** A pane that clips its children, and asks for no room on their account. */
final class Viewport extends Pane {
    Viewport(String id) {
        setId(id);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        var clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
    }
}
