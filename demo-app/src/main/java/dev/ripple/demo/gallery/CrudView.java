package dev.ripple.demo.gallery;

import static dev.ripple.demo.gallery.Controls.button;
import static dev.ripple.demo.gallery.Controls.textField;

import dev.ripple.fx.Fx;
import dev.ripple.fx.lists.Cells;
import dev.ripple.fx.lists.Selection;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

final class CrudView extends VBox {
    CrudView(Crud model) {
        var list = new ListView<>(Fx.observableList(model.shown));
        list.setCellFactory(Cells.listText(person -> person.surname() + ", " + person.name()));
        Selection.bindOne(list, Crud.Person::id, model.selectedId);
        var names = new GridPane();
        names.addRow(0, new Label("Name"), textField(model.name));
        names.addRow(1, new Label("Surname"), textField(model.surname));
        var middle = new BorderPane(list, null, names, null, null);
        setVgrow(middle, Priority.ALWAYS);

        BooleanSupplier hasSelection = () -> model.selected.get().isPresent();
        var buttons = new HBox(
                button("Create", model::create),
                button("Update", model::update, hasSelection),
                button("Delete", model::delete, hasSelection));
        getChildren().addAll(new HBox(new Label("Filter prefix"), textField(model.prefix)), middle, buttons);
    }
}
