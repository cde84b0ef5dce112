package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Gestures;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.lang.ref.WeakReference;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;

class ChoicesTest extends WindowTest {
    private final ListVar<String> files = ListVar.of(List.of("a", "b", "c"));
    private final Var<String> current = Var.of("b");
    private final TabPane pane = new TabPane();

    private void closeSelectedTab() {
        Gestures.click(pane.lookupAll(".tab-close-button").stream()
                .filter(Node::isVisible)
                .findFirst()
                .orElseThrow());
    }

    @Test
    void closingATabPicksItsNeighbourButRemovingItsItemDoesNot() {
        onFx(() -> Choices.bindTabs(
                pane,
                files,
                file -> file,
                file -> {
                    var tab = new Tab(file.peek());
                    tab.setOnClosed(event -> files.removeItem(file.peek()));
                    return tab;
                },
                current));
        show(pane);
        onFx(this::closeSelectedTab);
        await(() -> current.get().equals("a"));
        onFx(() -> files.removeItem("a"));
        passFrames(2);
        assertThat(fromFx(current)).isEqualTo("a");
        assertThat(pane.getTabs()).extracting(Tab::getText).containsExactly("c");
    }

    @Test
    void aClosedTabComesBackWhileItsItemIsInTheList() {
        onFx(() -> Choices.bindTabs(pane, files, file -> file, file -> new Tab(file.peek()), current));
        show(pane);
        onFx(() -> {
            closeSelectedTab();
            assertThat(pane.getTabs()).hasSize(2);
        });
        passFrames(2);
        assertThat(pane.getTabs()).extracting(Tab::getText).containsExactly("a", "b", "c");
        assertThat(pane.getSelectionModel().getSelectedItem().getText()).isEqualTo(fromFx(current));
    }

    @Test
    void aPickThatTheVarTurnsDownIsTakenBack() {
        var group = new ToggleGroup();
        Var<String> stubborn = current.convert(key -> key, key -> "b");
        onFx(() -> {
            Selection.bindOne(pane, Tab::getText, stubborn);
            Selection.bindOne(group, toggle -> ((RadioButton) toggle).getText(), stubborn);
            files.get().forEach(file -> {
                pane.getTabs().add(new Tab(file));
                new RadioButton(file).setToggleGroup(group);
            });
        });
        onFx(() -> {
            assertThat(pane.getSelectionModel().getSelectedIndex()).isEqualTo(1);
            pane.getSelectionModel().select(2);
            ((RadioButton) group.getToggles().get(0)).fire();
        });
        onFx(() -> {
            assertThat(pane.getTabs()).extracting(Tab::isSelected).containsExactly(false, true, false);
            assertThat(group.getToggles()).extracting(Toggle::isSelected).containsExactly(false, true, false);
        });
    }

    @Test
    void aBoxFollowsAnOrdinaryListUntilItIsBoundAnew() {
        onFx(() -> {
            var box = new ComboBox<>(FXCollections.observableArrayList("a1", "b1"));
            Scope first = Selection.bindOne(box, item -> item.substring(0, 1), current);
            box.getItems().setAll("b2", "c2");
            assertThat(box.getValue()).isEqualTo("b2");
            box.getItems().remove(0);
            assertThat(box.getValue()).isNull();
            Selection.bindOne(box, item -> item, Var.of("c2"));
            assertThat(first.isClosed()).isTrue();
            assertThat(current.get()).isEqualTo("b");
        });
    }

    @Test
    void aComboBoxsTextFollowsItsSignalsAndServesAnyValue() {
        var ending = Var.of(".txt");
        var box = new ComboBox<>(Fx.observableList(files));
        onFx(() -> {
            box.setPromptText("None");
            Cells.bindText(box, file -> file + ending.get());
            Fx.bindBidirectional(box.valueProperty(), current);
        });
        show(box);
        onFx(() -> {
            var button = box.getButtonCell();
            ending.set(".md");
            assertThat(button.getText()).isEqualTo("b.md");
            current.set("other");
            assertThat(button.getText()).isEqualTo("other.md");
            current.set("a");
            assertThat(button.getText()).isEqualTo("a.md");
            current.set(null);
            assertThat(button.getText()).isEqualTo("None");
        });
    }

    @Test
    void theBindingsLiveAsLongAsTheirControlsAndNoLonger() {
        var menu = new Menu();
        var buttons = new VBox();
        var box = new ComboBox<String>();
        WeakReference<?> dropped = fromFx(() -> {
            files.clear();
            Children.bind(menu.getItems(), files, MenuItem::new);
            Choices.bindToggles(buttons.getChildren(), files, file -> file, file -> new RadioButton(), current);
            box.setItems(Fx.observableList(files));
            Selection.bindOne(box, file -> file, current);

            var tabs = new TabPane();
            var other = new ComboBox<>(Fx.observableList(files));
            var view = new VBox(tabs, other);
            Choices.bindTabs(tabs, files, file -> file, file -> new Tab(view.getId()), current);
            Selection.bindOne(other, file -> file + view.getId(), current);
            return new WeakReference<>(view);
        });
        Gc.assertCollected(dropped);
        onFx(() -> {
            files.addAll(List.of("a", "b"));
            assertThat(menu.getItems()).extracting(MenuItem::getText).containsExactly("a", "b");
            assertThat(((Toggle) buttons.getChildren().get(1)).isSelected()).isTrue();
            assertThat(box.getValue()).isEqualTo("b");
        });
    }
}
