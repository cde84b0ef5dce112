package dev.ripple.fx.recipes;

import dev.ripple.fx.Fx;
import dev.ripple.signals.Var;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

public final class Greeter {
    @FXML
    VBox root;

    @FXML
    TextField nameField;

    @FXML
    Label clock;

    private final Var<String> name = Var.of("Ann");
    private final ReadOnlyStringProperty greeting = Fx.observableString(name.map(who -> "Hello, " + who));

    @FXML
    void initialize() {
        Fx.bindBidirectional(nameField.textProperty(), name);
        Fx.whileOpen(root, () -> {
            var seconds = Time.interval(Duration.ofSeconds(1));
            Fx.bind(clock.textProperty(), () -> "Open for " + seconds.get() + " s");
        });
    }

    public ReadOnlyStringProperty greetingProperty() {
        return greeting;
    }

    public String getGreeting() {
        return greeting.get();
    }
}
