package dev.ripple.fx.input;

import static dev.ripple.fx.support.Recorded.last;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.util.converter.IntegerStringConverter;
import org.junit.jupiter.api.Test;

class KeysTest extends WindowTest {
    private final Button first = new Button("First");
    private final Button second = new Button("Second");

    @Test
    void heldKeysAreFollowedAndClearWhenTheWindowLosesTheFocus() {
        Scene scene = show(first).getScene();
        List<Set<KeyCode>> held = fromFx(() -> Recorded.of(Keys.held(scene)));
        robot.press(KeyCode.SHIFT).press(KeyCode.A);
        await(() -> last(held).equals(Set.of(KeyCode.SHIFT, KeyCode.A)));
        robot.release(KeyCode.A);
        await(() -> last(held).equals(Set.of(KeyCode.SHIFT)));
        showAt(500);
        await(() -> last(held).isEmpty());
    }

    @Test
    void aNodesHeldKeysClearWhenTheFocusLeavesIt() {
        show(first, second);
        List<Set<KeyCode>> held = fromFx(() -> Recorded.of(Keys.held(first)));
        robot.press(KeyCode.SHIFT);
        await(() -> !last(held).isEmpty());
        onFx(second::requestFocus);
        assertThat(last(held)).isEmpty();
    }

    @Test
    void aKeyDoesNotStickIfObservationEndsWhileItIsHeld() {
        Signal<Set<KeyCode>> held = Keys.held(show(first).getScene());
        Effect observer = fromFx(() -> Effect.of(held::get));
        robot.press(KeyCode.SHIFT);
        await(() -> !held.get().isEmpty());
        onFx(observer::close);
        assertThat(fromFx(held)).isEmpty();
    }

    @Test
    void theFocusIsFollowed() {
        var group = new HBox(second);
        Scene scene = show(first, group).getScene();
        List<List<Object>> seen = fromFx(() -> Recorded.of(() -> List.of(
                Focus.owner(scene).get(),
                Focus.on(first).get(),
                Focus.within(group).get())));
        robot.type(KeyCode.TAB);
        await(second::isFocused);
        assertThat(seen).startsWith(List.of(first, true, false)).endsWith(List.of(second, false, true));
    }

    @Test
    void aShortcutRunsUntilItIsClosed() {
        var runs = new CopyOnWriteArrayList<String>();
        Scene scene = show(first).getScene();
        Scope shortcut = fromFx(() -> Keys.shortcut(scene, "Ctrl+S", () -> runs.add("save")));
        robot.type(KeyCode.S).push(KeyCode.CONTROL, KeyCode.S);
        await(() -> !runs.isEmpty());
        onFx(shortcut::close);
        robot.push(KeyCode.CONTROL, KeyCode.S);
        assertThat(runs).containsExactly("save");
    }

    @Test
    void aShortcutSavesWhatIsBeingTypedInAFormattedField() {
        var model = Var.of(1);
        var field = new TextField();
        var formatter = new TextFormatter<>(new IntegerStringConverter());
        field.setTextFormatter(formatter);
        onFx(() -> Fx.bindBidirectional(formatter.valueProperty(), model));
        assertThat(typeAndSave(field, () -> field, "42", model)).isEqualTo(42);
    }

    @Test
    void aShortcutSavesWhatIsBeingTypedInASpinner() {
        var spinner = new Spinner<Integer>(0, 100, 1);
        spinner.setEditable(true);
        assertThat(typeAndSave(spinner, spinner::getEditor, "42", spinner::getValue))
                .isEqualTo(42);
    }

    @Test
    void aShortcutPutsTheLastValueInPlaceOfBadText() {
        var spinner = new Spinner<Integer>(0, 100, 1);
        spinner.setEditable(true);
        assertThat(typeAndSave(
                        spinner,
                        spinner::getEditor,
                        "x",
                        () -> spinner.getEditor().getText()))
                .isEqualTo("1");
    }

    @Test
    void aShortcutSavesWhatIsBeingTypedInAComboBox() {
        var box = new ComboBox<String>();
        box.setEditable(true);
        assertThat(typeAndSave(box, box::getEditor, "new", box::getValue)).isEqualTo("new");
    }

    @Test
    void aShortcutSavesWhatIsBeingTypedInACell() {
        var list = new ListView<>(FXCollections.observableArrayList("old"));
        list.setEditable(true);
        list.setCellFactory(TextFieldListCell.forListView());
        Supplier<TextInputControl> startEdit = () -> {
            list.edit(0);
            return (TextField) list.lookup(".text-field");
        };
        assertThat(typeAndSave(list, startEdit, "new", () -> list.getItems().get(0)))
                .isEqualTo("new");
    }

    private <T> T typeAndSave(Node control, Supplier<TextInputControl> editor, String text, Supplier<T> value) {
        var saved = new CopyOnWriteArrayList<T>();
        Scene scene = show(control).getScene();
        onFx(() -> {
            Keys.shortcut(scene, "Ctrl+S", () -> saved.add(value.get()));
            editor.get().selectAll();
        });
        passFrames(2);
        robot.targetWindow(scene).write(text).push(KeyCode.CONTROL, KeyCode.S);
        await(() -> !saved.isEmpty());
        assertThat(saved).hasSize(1);
        return saved.get(0);
    }
}
