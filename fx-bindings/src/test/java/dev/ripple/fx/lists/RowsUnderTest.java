package dev.ripple.fx.lists;

import dev.ripple.signals.Var;
import dev.ripple.signals.collections.Hierarchy;
import dev.ripple.signals.collections.ListSignal;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import javafx.scene.control.Control;
import javafx.scene.control.FocusModel;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TableView;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableView;
import javafx.scene.control.TreeView;
import javafx.scene.control.cell.CheckBoxTableCell;
import javafx.scene.control.cell.CheckBoxTreeTableCell;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.control.cell.TextFieldTreeTableCell;

/**
 * One of the four controls with rows, bound to tasks. Tables have the columns id, name and done.
 *
 * @param row gives a task, or a tree item with one
 * @param sortByName sorts by the header, or with false stops that. It is null without headers.
 */
record RowsUnderTest(
        Control control,
        IntSupplier size,
        IntFunction<Object> row,
        MultipleSelectionModel<?> selection,
        FocusModel<?> focus,
        IntConsumer editName,
        Consumer<Boolean> sortByName) {
    record Task(int id, Integer parent, Var<String> name, Var<Boolean> done) {}

    enum Kind {
        LIST,
        TABLE,
        TREE,
        TREE_TABLE;

        boolean isTree() {
            return this == TREE || this == TREE_TABLE;
        }

        boolean hasColumns() {
            return this == TABLE || this == TREE_TABLE;
        }
    }

    static RowsUnderTest of(Kind kind, ListSignal<Task> tasks, Var<Set<Integer>> selected, Var<Set<Integer>> expanded) {
        Hierarchy<Task> tree = Hierarchy.of(tasks, Task::id, Task::parent);
        return switch (kind) {
            case LIST -> {
                var view = new ListView<Task>();
                view.setCellFactory(Cells.listEditor(Task::name));
                Tables.bindItems(view, tasks);
                Selection.bind(view, Task::id, selected);
                yield new RowsUnderTest(
                        view,
                        () -> view.getItems().size(),
                        index -> view.getItems().get(index),
                        view.getSelectionModel(),
                        view.getFocusModel(),
                        view::edit,
                        null);
            }
            case TABLE -> {
                var view = new TableView<Task>();
                Selection.bind(view, Task::id, selected);
                Tables.addColumn(view, "Id", Task::id);
                var name = Tables.addEditableColumn(view, "Name", Task::name);
                name.setCellFactory(TextFieldTableCell.forTableColumn());
                Tables.addEditableColumn(view, "Done", Task::done).setCellFactory(column -> new CheckBoxTableCell<>());
                Tables.bindItems(view, tasks);
                yield new RowsUnderTest(
                        view,
                        () -> view.getItems().size(),
                        index -> view.getItems().get(index),
                        view.getSelectionModel(),
                        view.getFocusModel(),
                        index -> view.edit(index, name),
                        on -> view.getSortOrder().setAll(on ? List.of(name) : List.of()));
            }
            case TREE -> {
                var view = new TreeView<Task>();
                view.setCellFactory(Cells.treeEditor(Task::name));
                Trees.bindExpanded(view, expanded);
                Selection.bind(view, Task::id, selected);
                Trees.bindItems(view, tree.roots(), Task::id, tree::children);
                yield new RowsUnderTest(
                        view,
                        view::getExpandedItemCount,
                        view::getTreeItem,
                        view.getSelectionModel(),
                        view.getFocusModel(),
                        index -> view.edit(view.getTreeItem(index)),
                        null);
            }
            case TREE_TABLE -> {
                var view = new TreeTableView<Task>();
                Trees.addColumn(view, "Id", Task::id).setPrefWidth(180);
                var name = Trees.addEditableColumn(view, "Name", Task::name);
                name.setCellFactory(TextFieldTreeTableCell.forTreeTableColumn());
                Trees.addEditableColumn(view, "Done", Task::done)
                        .setCellFactory(column -> new CheckBoxTreeTableCell<>());
                Trees.bindItems(view, tree.roots(), Task::id, tree::children);
                Selection.bind(view, Task::id, selected);
                Trees.bindExpanded(view, expanded);
                yield new RowsUnderTest(
                        view,
                        view::getExpandedItemCount,
                        view::getTreeItem,
                        view.getSelectionModel(),
                        view.getFocusModel(),
                        index -> view.edit(index, name),
                        on -> view.getSortOrder().setAll(on ? List.of(name) : List.of()));
            }
        };
    }

    Task task(int index) {
        return taskOf(row.apply(index));
    }

    static Task taskOf(Object row) {
        return (Task) (row instanceof TreeItem<?> item ? item.getValue() : row);
    }

    List<Integer> selectedIds() {
        return selection.getSelectedItems().stream()
                .map(row -> taskOf(row).id())
                .toList();
    }
}
