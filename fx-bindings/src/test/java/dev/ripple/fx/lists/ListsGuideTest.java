package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.SetVar;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;

/** Runs the examples of docs/lists.md. */
class ListsGuideTest extends WindowTest {
    private record Task(int id, String title, Var<Boolean> done) {}

    private final Task write = new Task(1, "Write", Var.of(false));
    private final Task plan = new Task(2, "Plan", Var.of(false));
    private final ListVar<Task> tasks = ListVar.of(List.of(write, plan));

    @Test
    void table() {
        onFx(() -> {
            var table = new TableView<Task>();
            Tables.addColumn(table, "Title", Task::title);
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
    void listWithCells() {
        ListView<Task> shown = fromFx(() -> {
            var list = new ListView<>(
                    Fx.observableList(tasks.filter(task -> !task.done().get())));
            list.setCellFactory(Cells.list((cell, task) -> {
                var box = new CheckBox(task.title());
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
            assertThat(shown.lookupAll(".list-cell"))
                    .filteredOn(cell -> cell.isVisible() && ((ListCell<?>) cell).getGraphic() != null)
                    .hasSize(1);
        });
    }

    @Test
    void children() {
        var pane = new VBox();
        Children.bind(pane, tasks, task -> {
            var box = new CheckBox(task.title());
            Fx.bindBidirectional(box.selectedProperty(), task.done());
            return box;
        });

        ((CheckBox) pane.getChildren().get(1)).fire();
        assertThat(plan.done().get()).isTrue();
    }
}
