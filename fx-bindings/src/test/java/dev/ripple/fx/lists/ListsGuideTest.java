package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.SetVar;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.cell.CheckBoxTableCell;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;

/** Runs the examples of docs/lists.md. */
class ListsGuideTest extends WindowTest {
    record Task(int id, Var<String> title, Var<Boolean> done) {}

    private final Task write = new Task(1, Var.of("Write"), Var.of(false));
    private final Task plan = new Task(2, Var.of("Plan"), Var.of(false));
    private final ListVar<Task> tasks = ListVar.of(List.of(write, plan));

    @Test
    void table() {
        onFx(() -> {
            var table = new TableView<Task>();
            Tables.addColumn(table, "Title", task -> task.title().get());
            Tables.addColumn(table, "State", task -> task.done().get() ? "Done" : "Open");
            Tables.bindItems(table, tasks);

            SetVar<Integer> selectedIds = SetVar.empty();
            Selection.bind(table, Task::id, selectedIds);

            selectedIds.add(2);
            table.getSortOrder().add(table.getColumns().get(1));
            plan.done().set(true);
            assertThat(table.getItems()).containsExactly(plan, write);
            assertThat(table.getSelectionModel().getSelectedIndices()).containsExactly(0);
        });
    }

    @Test
    void editableColumns() {
        var table = new TableView<Task>();
        var idColumn = new TableColumn<Task, Integer>();
        var titleColumn = new TableColumn<Task, String>();
        onFx(() -> {
            Tables.addEditableColumn(table, "Title", Task::title).setCellFactory(TextFieldTableCell.forTableColumn());
            Tables.addEditableColumn(table, "Done", Task::done).setCellFactory(column -> new CheckBoxTableCell<>());
            table.getColumns().addAll(List.of(idColumn, titleColumn));

            Tables.bindColumn(idColumn, Task::id);
            Tables.bindEditableColumn(titleColumn, Task::title);
            Tables.bindItems(table, tasks, Task::id);
        });
        show(table);
        robot.clickOn(fromFx(() -> new Screen(table).cell(1, 1).getGraphic()));
        await(plan.done());
        assertThat(fromFx(() -> new Screen(table).texts(2))).containsExactly("1", "2");
        assertThat(fromFx(() -> new Screen(table).texts(3))).containsExactly("Write", "Plan");
    }

    @Test
    void listWithCells() {
        ListView<Task> shown = fromFx(() -> {
            var list = new ListView<Task>();
            Tables.bindItems(list, tasks.filter(task -> !task.done().get()));
            list.setCellFactory(Cells.list((cell, task) -> {
                var box = new CheckBox();
                Fx.bind(box.textProperty(), task.title()::get);
                Fx.bindBidirectional(box.selectedProperty(), task.done());
                cell.setGraphic(box);
            }));
            return list;
        });
        show(shown);
        robot.clickOn("Write");
        passFrames(2);
        onFx(() -> {
            assertThat(shown.getItems()).containsExactly(plan);
            assertThat(((CheckBox) new Screen(shown).cell(0, 0).getGraphic()).getText())
                    .isEqualTo("Plan");
        });
    }

    @Test
    void children() {
        var pane = new VBox();
        Children.bind(pane, tasks, task -> {
            var box = new CheckBox();
            Fx.bindBidirectional(box.selectedProperty(), task.done());
            return box;
        });

        ((CheckBox) pane.getChildren().get(1)).fire();
        assertThat(plan.done().get()).isTrue();
    }

    @Test
    void menu() {
        var recent = new Menu();
        var files = ListVar.of(List.of("a.txt"));
        Children.bind(recent.getItems(), files, file -> new MenuItem(file));

        files.add(0, "b.txt");
        assertThat(recent.getItems()).extracting(MenuItem::getText).containsExactly("b.txt", "a.txt");
    }
}
