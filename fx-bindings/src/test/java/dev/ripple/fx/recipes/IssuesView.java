package dev.ripple.fx.recipes;

import dev.ripple.fx.input.Commands;
import dev.ripple.fx.lists.Selection;
import dev.ripple.fx.lists.Tables;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Command;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.history.History;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

final class IssuesView extends VBox {
    record Issue(int id, Var<String> title) {}

    private final ListVar<Issue> issues = ListVar.empty();

    IssuesView() {
        var history = History.of(issues).trackEach(issues, Issue::title);
        Var<Integer> selectedId = Var.of(null);
        var byId = issues.groupBy(Issue::id);
        var selected = selectedId.map(byId::first);

        var table = new TableView<Issue>();
        table.setEditable(true);
        Tables.addEditableColumn(table, "Title", Issue::title).setCellFactory(TextFieldTableCell.forTableColumn());
        Tables.bindItems(table, issues);
        Selection.bindOne(table, Issue::id, selectedId);

        var delete = new Button("Delete");
        var undo = new Button("Undo");
        Command remove = Command.of(() -> selected.get().ifPresent(issues::removeItem));
        Commands.bind(delete, remove.enabledWhen(() -> selected.get().isPresent()));
        Commands.bind(undo, Command.of(history::undo).enabledWhen(history.canUndo()));
        getChildren().addAll(table, new HBox(8, delete, undo));
    }

    /** Adds an issue that the server has sent. Any thread may call this. */
    void receive(int id, String title) {
        History.ignoring(() -> issues.postEdit(list -> list.add(0, new Issue(id, Var.of(title)))));
    }
}
