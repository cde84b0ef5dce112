package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.forms.Form;
import dev.ripple.fx.forms.FormControls;
import dev.ripple.fx.forms.Format;
import dev.ripple.fx.input.Keys;
import dev.ripple.fx.input.Mouse;
import dev.ripple.fx.motion.Motion;
import dev.ripple.fx.motion.Spring;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.VirtualTime;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Locale;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

/** Runs the examples of docs/javafx.md. */
class GuideTest extends WindowTest {
    private final TextField field = new TextField();
    private final Label label = new Label();
    private final Button button = new Button("Save");

    @Test
    void oneControl() {
        onFx(() -> {
            var name = Fx.signal(field.textProperty());
            Fx.bind(label.textProperty(), () -> "Hello, " + name.get());
            Fx.bind(button.disableProperty(), () -> name.get().isBlank());

            assertThat(button.isDisabled()).isTrue();
            field.setText("you");
            assertThat(label.getText()).isEqualTo("Hello, you");
        });
    }

    @Test
    void aModel() {
        onFx(() -> {
            var slider = new Slider();
            var box = new VBox();

            var price = DoubleVar.of(20);
            var total = Signal.computed(() -> price.get() * 3);
            Fx.bindBidirectional(slider.valueProperty(), price);
            Fx.bindStyleClass(label, "expensive", () -> total.get() > 100);
            Fx.bindChild(box, () -> total.get() > 200, () -> new Label("Shipping is free."));

            slider.setValue(70);
            assertThat(label.getStyleClass()).contains("expensive");
            assertThat(box.getChildren()).singleElement().isInstanceOf(Label.class);
        });
    }

    @Test
    void whileShowing() {
        show(label);
        onFx(() -> {
            try (var time = VirtualTime.install()) {
                Fx.whileShowing(label, () -> {
                    var seconds = Time.interval(Duration.ofSeconds(1));
                    Fx.bind(label.textProperty(), () -> "Open for " + seconds.get() + " s");
                });

                time.advance(Duration.ofSeconds(2));
                label.setVisible(false);
                time.advance(Duration.ofSeconds(2));
                assertThat(label.getText()).isEqualTo("Open for 2 s");
            }
        });
    }

    @Test
    void aDialog() {
        var offline = Var.of(false);
        Alert alert = fromFx(() -> new Alert(Alert.AlertType.WARNING));
        onFx(() -> {
            Effect.of(() -> {
                if (offline.get()) {
                    Fx.later(alert::showAndWait);
                }
            });

            offline.set(true);
        });
        await(alert::isShowing);
    }

    @Test
    void dragAndSpring() {
        var ball = new Circle(30);
        show(ball);
        onFx(() -> {
            var drag = Mouse.drag(ball);
            var x = Motion.spring(
                    () -> drag.get().isActive() ? drag.get().offset().getX() : 0, Spring.SNAPPY);
            Fx.bindDouble(ball.translateXProperty(), x);
        });
        robot.moveTo(ball).press(MouseButton.PRIMARY).moveBy(50, 0);
        await(() -> ball.getTranslateX() == 50);
        robot.release(MouseButton.PRIMARY);
        await(() -> ball.getTranslateX() == 0);
    }

    @Test
    void aForm() {
        var nights = Var.of(2);
        var arrival = Var.of(LocalDate.of(2030, 5, 1));
        var dateField = new TextField();
        var locale = Locale.US;
        Stage stage = show(field, dateField, label, button);
        onFx(() -> {
            var form = new Form();
            var first = form.field(arrival, Format.date(locale));
            var stay = form.field(nights, Format.integer(locale)).check(count -> count > 0, "Stay a night or more.");
            FormControls.bind(dateField, first);
            FormControls.bind(field, stay, label);
            Fx.bind(button.disableProperty(), () -> !form.dirty().get());
            button.setOnAction(event -> form.submit(stage::close));
            Keys.shortcut(stage, "Shortcut+S", button::fire);

            field.selectAll();
        });
        robot.targetWindow(stage).write("0").push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> label.getText().equals("Stay a night or more."));
        robot.write("7").clickOn(button);
        await(() -> !stage.isShowing());
        assertThat(fromFx(nights)).isEqualTo(7);
    }
}
