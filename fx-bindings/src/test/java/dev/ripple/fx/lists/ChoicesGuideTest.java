package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;

/** Runs the examples of docs/choices.md. */
class ChoicesGuideTest extends WindowTest {
    record User(int id, String name) {}

    private final ListVar<User> users = ListVar.of(List.of(new User(1, "A"), new User(2, "B")));
    private final Var<Integer> assigneeId = Var.of(null);

    @Test
    void threeControlsShareOneKey() {
        onFx(() -> {
            var box = new ComboBox<>(Fx.observableList(users));
            Selection.bindOne(box, User::id, assigneeId);
            Cells.bindText(box, User::name);

            var buttons = new VBox();
            Choices.bindToggles(
                    buttons.getChildren(),
                    users,
                    User::id,
                    user -> {
                        var button = new RadioButton();
                        Fx.bind(button.textProperty(), () -> user.get().name());
                        return button;
                    },
                    assigneeId);

            var pane = new TabPane();
            Choices.bindTabs(
                    pane,
                    users,
                    User::id,
                    user -> {
                        var tab = new Tab();
                        Fx.bind(tab.textProperty(), () -> user.get().name());
                        tab.setOnClosed(event -> users.removeItem(user.get()));
                        return tab;
                    },
                    assigneeId);

            assertThat(assigneeId.get()).isNull();
            ((RadioButton) buttons.getChildren().get(1)).fire();
            users.setAll(List.of(new User(2, "C"), new User(1, "A")));
            assertThat(box.getValue().name()).isEqualTo("C");
            assertThat(pane.getSelectionModel().getSelectedItem().getText()).isEqualTo("C");
        });
    }

    @Test
    void existingToggles() {
        var size = Var.of("large");
        var group = new ToggleGroup();
        var large = new RadioButton();
        large.setUserData("large");
        large.setToggleGroup(group);

        Selection.bindOne(group, toggle -> (String) toggle.getUserData(), size);
        assertThat(large.isSelected()).isTrue();
    }
}
