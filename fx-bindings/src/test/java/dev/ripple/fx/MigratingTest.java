package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.input.FxEvents;
import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Gestures;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Var;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

/** The idioms of docs/migrating.md that touch a control and that no guide's test runs. */
class MigratingTest extends WindowTest {
    @Test
    void selectPropertyCarriesNoTypedTextToTheNextRow() {
        var first = Var.of("Ann");
        var second = Var.of("Bo");
        var row = Var.of(first);
        var field = new TextField();
        show(field);
        onFx(() -> {
            Effect.of(() -> Fx.bindBidirectional(field.textProperty(), row.get()));
            field.end();
            Gestures.type(field, "a");
            row.set(second);
            assertThat(List.of(first.get(), second.get(), field.getText())).containsExactly("Anna", "Bo", "Bo");
        });
    }

    @Test
    void bindConditionallyFreesTheControlInBetween() {
        var on = Var.of(true);
        var text = Var.of("a");
        onFx(() -> {
            var label = new Label();
            Effect.of(() -> {
                if (on.get()) {
                    Fx.bind(label.textProperty(), text);
                }
            });
            on.set(false);
            text.set("b");
            assertThat(label.getText()).isEqualTo("a");
            label.setText("own");
            on.set(true);
            assertThat(label.getText()).isEqualTo("b");
        });
    }

    @Test
    void feedToFollowsAControlsEventsThroughACollection() {
        var button = new Button();
        var label = new Label();
        onFx(() -> Fx.bind(
                label.textProperty(),
                FxEvents.of(button, ActionEvent.ACTION).map(event -> "pressed").hold("")));
        Gc.force();
        onFx(button::fire);
        assertThat(fromFx(label::getText)).isEqualTo("pressed");
    }

    @Test
    void aRecordsPartsEditOneVarFromTwoControls() {
        record Font(double size, boolean bold) {}
        onFx(() -> {
            var font = Var.of(new Font(200, false));
            var size = new Slider();
            var bold = new CheckBox();
            Fx.bindBidirectional(
                    size.valueProperty(), font.<Double>field(Font::size, (old, next) -> new Font(next, old.bold())));
            Fx.bindBidirectional(
                    bold.selectedProperty(),
                    font.<Boolean>field(Font::bold, (old, next) -> new Font(old.size(), next)));
            bold.fire();
            assertThat(font.get()).isEqualTo(new Font(200, true));
            size.decrement();
            assertThat(font.get()).isEqualTo(new Font(90, true));
        });
    }
}
