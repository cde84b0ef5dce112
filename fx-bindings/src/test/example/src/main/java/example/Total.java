package example;

import dev.ripple.fx.Fx;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

public final class Total extends Application {
    @Override
    public void start(Stage stage) {
        var label = new Label();
        var price = Var.of(20.0);
        var count = Var.of(3);
        var total = Signal.computed(() -> price.get() * count.get());
        Fx.bind(label.textProperty(), () -> "Total: " + total.get());
        count.set(4); // the label follows
        price.define(() -> count.get() > 9 ? 15.0 : 20.0); // a Var can hold a formula, like a cell

        var more = new Button("One more");
        more.setOnAction(event -> count.update(n -> n + 1));
        stage.titleProperty().bind(label.textProperty()); // JavaFX's own bindings mix in
        stage.setScene(new Scene(new VBox(8, label, more), 240, 80));
        stage.show();
    }
}
