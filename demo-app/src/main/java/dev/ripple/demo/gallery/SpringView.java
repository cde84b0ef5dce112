package dev.ripple.demo.gallery;

import static dev.ripple.demo.gallery.Controls.canvas;

import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Mouse;
import javafx.geometry.Point2D;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;

final class SpringView extends VBox {
    SpringView(Chaser model) {
        var canvas = canvas();
        var pointer = Mouse.position(canvas);
        var bounds = Fx.signal(canvas.layoutBoundsProperty());
        var centre = bounds.map(box -> new Point2D(box.getCenterX(), box.getCenterY()))
                .named("centre");
        model.target.define(() -> Mouse.hover(canvas).get() ? pointer.get() : centre.get());

        var ball = new Circle(24);
        ball.setMouseTransparent(true);
        Fx.bindDouble(ball.centerXProperty(), model.x);
        Fx.bindDouble(ball.centerYProperty(), model.y);
        canvas.getChildren().add(ball);
        getChildren().add(canvas);
    }
}
