package dev.ripple.demo.gallery;

import static dev.ripple.demo.gallery.Controls.button;
import static dev.ripple.demo.gallery.Controls.canvas;

import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Mouse;
import dev.ripple.fx.lists.Children;
import dev.ripple.signals.Scope;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.stage.Window;

final class CirclesView extends VBox {
    private final Circles model;

    CirclesView(Circles model) {
        this.model = model;
        var canvas = canvas();
        var position = Mouse.position(canvas);
        model.pointer.define(() -> Mouse.hover(canvas).get() ? Optional.of(position.get()) : Optional.empty());
        Children.bind(canvas, model.discs, this::shape);
        canvas.setOnMousePressed(event -> {
            if (event.isPrimaryButtonDown()) {
                model.drawAt(new Point2D(event.getX(), event.getY()));
            }
        });
        canvas.setOnContextMenuRequested(event ->
                model.selected.get().ifPresent(disc -> showMenu(disc, event.getScreenX(), event.getScreenY())));
        var undo = button("Undo", model.history::undo, model.history.canUndo());
        var redo = button("Redo", model.history::redo, model.history.canRedo());
        getChildren().addAll(new HBox(undo, redo), canvas);
    }

    private Node shape(Circles.Disc disc) {
        var circle = new Circle(disc.centre().getX(), disc.centre().getY(), 0);
        Fx.bindDouble(circle.radiusProperty(), () -> disc.diameter().get() / 2);
        Fx.bindPseudoClass(circle, "selected", () -> model.selected.get().equals(Optional.of(disc)));
        return circle;
    }

    private void showMenu(Circles.Disc disc, double x, double y) {
        var adjust = new MenuItem("Adjust diameter…");
        // Later, so that the menu lets go of the disc before the dialog takes it.
        adjust.setOnAction(event -> Fx.later(() -> showDialog(disc)));
        var menu = new ContextMenu(adjust);
        menu.setOnHidden(event -> model.followPointer());
        model.hold(disc);
        menu.show(getScene().getWindow(), x, y);
    }

    private void showDialog(Circles.Disc disc) {
        var slider = new Slider(4, 300, 4);
        var dialog = new Alert(Alert.AlertType.NONE, "", ButtonType.CLOSE);
        Window owner = getScene().getWindow();
        dialog.initOwner(owner);
        // In the corner, as the default is the middle of the drawing.
        dialog.setX(owner.getX());
        dialog.setY(owner.getY());
        dialog.setHeaderText("Adjust diameter of circle at (%.0f, %.0f)"
                .formatted(disc.centre().getX(), disc.centre().getY()));
        dialog.getDialogPane().setContent(slider);
        Scope adjusting = Scope.of(() -> {
            model.beginAdjusting(disc);
            Fx.bindBidirectional(slider.valueProperty(), disc.diameter());
        });
        dialog.setOnHidden(event -> adjusting.close());
        dialog.show();
    }
}
