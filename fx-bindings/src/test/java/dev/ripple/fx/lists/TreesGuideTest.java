package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.Hierarchy;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.SetVar;
import dev.ripple.signals.inspect.Neighbours;
import java.util.List;
import javafx.scene.control.TreeTableView;
import javafx.scene.control.TreeView;
import javafx.scene.control.cell.TextFieldTreeTableCell;
import org.junit.jupiter.api.Test;

/** Runs the examples of docs/trees.md. */
class TreesGuideTest extends WindowTest {
    record Folder(String path, Var<String> name, ListVar<Folder> children) {}

    record Issue(int id, Integer parentId, Var<String> title, Var<Integer> hours) {}

    @Test
    void folders() {
        var old = new Folder("/docs/old", Var.of("old"), ListVar.empty());
        var folders = ListVar.of(List.of(new Folder("/docs", Var.of("docs"), ListVar.of(List.of(old)))));
        TreeView<Folder> shown = fromFx(() -> {
            var view = new TreeView<Folder>();
            Trees.bindItems(view, folders, Folder::path, Folder::children);
            view.setCellFactory(Cells.treeEditor(Folder::name));

            Var<String> selected = Var.of(null);
            Selection.bindOne(view, Folder::path, selected);

            SetVar<String> open = SetVar.of(List.of("/docs"));
            Trees.bindExpanded(view, open);

            selected.set("/docs/old");
            return view;
        });
        show(shown);
        assertThat(fromFx(() -> new Screen(shown).texts(0))).containsExactly("docs", "old");
        assertThat(fromFx(() -> shown.getSelectionModel().getSelectedIndex())).isEqualTo(1);
    }

    @Test
    void flatList() {
        var search = Var.of("Bug");
        var issues = ListVar.of(List.of(
                new Issue(1, null, Var.of("Release"), Var.of(1)),
                new Issue(2, 1, Var.of("Bug"), Var.of(2)),
                new Issue(3, 1, Var.of("Docs"), Var.of(4)),
                new Issue(4, null, Var.of("Later"), Var.of(8))));
        TreeTableView<Issue> shown = fromFx(() -> {
            var all = Hierarchy.of(issues, Issue::id, Issue::parentId);
            var hours = all.sumLong(issue -> issue.hours().get());
            var found = all.filter(issue -> issue.title().get().contains(search.get()));

            var table = new TreeTableView<Issue>();
            Trees.addEditableColumn(table, "Title", Issue::title)
                    .setCellFactory(TextFieldTreeTableCell.forTreeTableColumn());
            Trees.addColumn(table, "Total hours", hours::applyAsLong);
            Trees.bindItems(table, found.roots(), Issue::id, found::children);
            return table;
        });
        show(shown);
        onFx(() -> {
            shown.getTreeItem(0).setExpanded(true);
            assertThat(new Screen(shown).texts(0)).containsExactly("Release", "Bug");
            issues.get().get(2).hours().set(5);
            search.set("");
            assertThat(new Screen(shown).texts(1)).containsExactly("8", "2", "5", "8");
        });
    }

    @Test
    void theOtherCellFactoriesFollowTheirItems() {
        var name = Var.of("a");
        var names = ListVar.of(List.of(name));
        var view = new TreeView<Var<String>>();
        var table = new TreeTableView<Var<String>>();
        onFx(() -> {
            Trees.bindItems(view, names, item -> item, item -> ListVar.empty());
            Trees.bindItems(table, names, item -> item, item -> ListVar.empty());
            view.setCellFactory(Cells.treeText(Var::get));
            Trees.addColumn(table, "Name", item -> "")
                    .setCellFactory(Cells.treeTable((cell, item) -> Fx.bind(cell.textProperty(), item::get)));
            table.setRowFactory(Cells.treeRow(
                    (row, item) -> Fx.bindStyleClass(row, "b", () -> item.get().equals("b"))));
        });
        show(view, table);
        onFx(() -> {
            names.add(0, Var.of("z"));
            name.set("b");
            assertThat(new Screen(view).texts(0)).containsExactly("z", "b");
            assertThat(new Screen(table).texts(0)).containsExactly("z", "b");
            assertThat(table.lookupAll(".b"))
                    .containsExactly(new Screen(table).flow().getVisibleCell(1));
        });
    }

    @Test
    void inspectionShowsWhatFeedsATree() {
        onFx(() -> {
            var view = new TreeView<String>();
            Trees.bindItems(view, ListVar.of(List.of("a")).named("roots"), item -> item, item -> ListVar.empty());

            assertThat(Fx.bindings().entrySet())
                    .filteredOn(binding -> view.equals(binding.getValue()))
                    .flatMap(binding -> Neighbours.inputs(binding.getKey(), 100).nodes())
                    .map(NodeView::name)
                    .containsExactly("roots");
        });
    }
}
