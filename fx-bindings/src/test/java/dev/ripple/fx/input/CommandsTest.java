package dev.ripple.fx.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.lists.Tables;
import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Command;
import dev.ripple.signals.collections.ListVar;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.util.converter.IntegerStringConverter;
import org.junit.jupiter.api.Test;

class CommandsTest extends WindowTest {
    private final Var<Integer> count = Var.of(1);
    private final List<Integer> saved = new CopyOnWriteArrayList<>();
    private final Command save = Command.of(() -> saved.add(count.get()));
    private final Button button = new Button("Save");
    private final MenuItem item = new MenuItem("Save all");
    private final TableView<Var<Integer>> table = new TableView<>();

    private Scene showTable() {
        onFx(() -> {
            Tables.addEditableColumn(table, "Count", row -> row)
                    .setCellFactory(TextFieldTableCell.forTableColumn(new IntegerStringConverter()));
            Tables.bindItems(table, ListVar.of(List.of(count)));
            Commands.bind(button, save);
            Commands.bind(item, save);
            item.setAccelerator(KeyCombination.valueOf("Ctrl+M"));
        });
        return show(new MenuBar(new Menu("File", null, item)), button, table).getScene();
    }

    private void typeInCell(String text) {
        onFx(() -> table.edit(0, table.getColumns().get(0)));
        passFrames(2);
        onFx(() -> ((TextField) table.getScene().getFocusOwner()).setText(text));
    }

    @Test
    void eachWayOfRunningACommandCommitsTheCellFirst() {
        Scene scene = showTable();
        onFx(() -> Keys.shortcut(scene, "Ctrl+S", save));
        typeInCell("2");
        robot.clickOn(button);
        await(() -> saved.size() == 1);
        typeInCell("3");
        robot.clickOn("File").clickOn("Save all");
        await(() -> saved.size() == 2);
        typeInCell("4");
        robot.push(KeyCode.CONTROL, KeyCode.M);
        await(() -> saved.size() == 3);
        typeInCell("5x");
        robot.push(KeyCode.CONTROL, KeyCode.S);
        await(() -> saved.size() == 4);
        assertThat(saved).containsExactly(2, 3, 4, 4);
        assertThat(fromFx(table::getEditingCell)).isNull();
    }

    @Test
    void theControlsAreDisabledWhileTheCommandRuns() {
        var done = new CompletableFuture<Void>();
        onFx(() -> {
            Command slow = Command.async(() -> done);
            Commands.bind(button, slow);
            Commands.bind(item, slow);
            item.fire();
            assertThat(List.of(button.isDisable(), item.isDisable())).containsOnly(true);
        });
        done.complete(null);
        await(() -> !button.isDisable() && !item.isDisable());
    }

    @Test
    void aBindingReplacesAnEarlierOneAndEndsWhenClosed() {
        onFx(() -> {
            Commands.bind(button, Command.of(() -> saved.add(-1)));
            Scope binding = Commands.bind(button, save);
            button.fire();
            binding.close();
            button.fire();
            assertThat(saved).containsExactly(1);
        });
    }

    @Test
    void aCommandDoesNotKeepItsButtonAlive() {
        Gc.assertCollected(fromFx(() -> {
            var dropped = new Button();
            Commands.bind(dropped, save);
            return new WeakReference<>(dropped);
        }));
        onFx(save);
        assertThat(saved).containsExactly(1);
    }
}
