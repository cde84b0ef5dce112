package inspected;

import dev.ripple.fx.Fx;
import dev.ripple.inspector.Inspector;
import dev.ripple.signals.Var;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.stage.Stage;

/** Opens the inspector from a module, and says in its title when the graph has been laid out. */
public final class Main extends Application {
    @Override
    public void start(Stage stage) {
        var label = new Label();
        Fx.bind(label.textProperty(), Var.of("Hello").named("greeting"));
        stage.setScene(new Scene(label));
        stage.show();

        Stage inspector = Inspector.show(stage.getScene());
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (inspector.getScene().lookup("#node-greeting") != null) {
                    stage.setTitle("Drawn");
                }
            }
        }.start();
    }
}
