package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Var;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyCode;
import javafx.util.converter.IntegerStringConverter;
import org.junit.jupiter.api.Test;

class EditingTest extends WindowTest {
    private final TextField field = new TextField();
    private final Button elsewhere = new Button("Elsewhere");
    private final Var<String> name = Var.of("");

    @Test
    void spacesTypedIntoATrimmingModelSurviveWithCaretAndUndoHistory() {
        onFx(() -> {
            Fx.bindBidirectional(field.textProperty(), name);
            Effect.of(() -> name.set(name.get().trim()));
        });
        show(field, elsewhere);
        robot.clickOn(field).write(" ab ");
        onFx(() -> {
            assertThat(name.get()).isEqualTo("ab");
            assertThat(field.getText()).isEqualTo(" ab ");
            assertThat(field.getCaretPosition()).isEqualTo(4);
            assertThat(field.isUndoable()).isTrue();
        });

        robot.clickOn(elsewhere);
        await(() -> field.getText().equals("ab"));
    }

    @Test
    void aChangeFromElsewhereReachesAFieldThatIsBeingEdited() {
        onFx(() -> Fx.bindBidirectional(field.textProperty(), name));
        show(field);
        robot.clickOn(field).write("ab");
        onFx(() -> name.set("reloaded"));
        onFx(() -> assertThat(field.getText()).isEqualTo("reloaded"));
    }

    @Test
    void textThatTheModelClampsIsCorrectedOnEachEnter() {
        var count = Var.of(0);
        onFx(() -> Fx.bindBidirectional(
                field.textProperty(),
                count.convert(String::valueOf, text -> text.isEmpty() ? 0 : Math.min(10, Integer.parseInt(text)))));
        commitFiftyTwice(count);
    }

    @Test
    void aFormattersValueThatTheModelClampsIsCorrectedOnEachEnter() {
        var count = Var.of(0);
        onFx(() -> {
            var formatter = new TextFormatter<>(new IntegerStringConverter());
            field.setTextFormatter(formatter);
            Fx.bindBidirectional(
                    formatter.valueProperty(), count.convert(value -> value, value -> Math.min(10, value)));
        });
        commitFiftyTwice(count);
    }

    private void commitFiftyTwice(Var<Integer> count) {
        show(field);
        robot.clickOn(field);
        for (int attempt = 0; attempt < 2; attempt++) {
            onFx(field::selectAll);
            robot.write("50");
            onFx(() -> assertThat(field.getText()).isEqualTo("50"));
            robot.type(KeyCode.ENTER);
            await(() -> field.getText().equals("10"));
            assertThat(fromFx(count)).isEqualTo(10);
        }
    }
}
