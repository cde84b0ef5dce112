package dev.ripple.fx.forms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Var;
import java.lang.ref.WeakReference;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FormControlsTest extends WindowTest {
    private static final PseudoClass INVALID = PseudoClass.getPseudoClass("invalid");

    private final Var<Double> price = Var.of(1.5);
    private final Form form = new Form();
    private final Field<Double> field = form.field(price, Format.number(Locale.GERMANY));
    private final TextField input = new TextField();
    private final Label error = new Label();
    private final Button save = new Button("Save");

    @BeforeEach
    void showForm() {
        onFx(() -> FormControls.bind(input, field, error));
        save.setOnAction(event -> form.commit());
        robot.targetWindow(show(input, error, save));
        onFx(input::end);
    }

    @Test
    void anErrorShowsOnceTheFieldIsLeftAndGoesWhenItIsFixed() {
        robot.write("x");
        assertThat(fromFx(error::getText)).isEmpty();
        robot.type(KeyCode.TAB);
        await(() -> error.getText().equals("Enter a number such as 12,5."));
        assertThat(input.getPseudoClassStates()).contains(INVALID);

        robot.clickOn(input).eraseText(1).write("5");
        await(() -> error.getText().isEmpty());
        assertThat(input.getPseudoClassStates()).doesNotContain(INVALID);
        robot.clickOn(save);
        await(() -> price.get() == 1.55);
    }

    @Test
    void switchingWindowsDoesNotTouchTheField() {
        showAt(500);
        await(() -> !input.isFocused());
        assertThat(fromFx(field.touched())).isFalse();
    }

    @Test
    void aLongLivedModelDoesNotKeepAFormsControls() {
        Gc.assertCollected(fromFx(() -> {
            var control = new TextField();
            FormControls.bind(control, new Form().field(price, Format.number(Locale.US)));
            return new WeakReference<>(control);
        }));
    }

    @Test
    void aResetReachesTheFieldThatIsBeingEdited() {
        robot.write("x");
        onFx(form::reset);
        onFx(() -> assertThat(input.getText()).isEqualTo("1,5"));
    }
}
