package dev.ripple.fx.recipes;

import dev.ripple.fx.Fx;
import dev.ripple.fx.lists.Cells;
import dev.ripple.fx.lists.Tables;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;

final class OpenTasksView extends VBox {
    record Task(String title, BooleanProperty doneProperty) {}

    OpenTasksView(ObservableList<Task> tasks, StringProperty search) {
        Var<String> query = Fx.varOf(search);
        ListSignal<Task> open = Fx.listSignal(tasks)
                .filter(task -> !Fx.signal(task.doneProperty()).get())
                .filter(task -> task.title().contains(query.get()));

        var list = new ListView<Task>();
        var count = new Label();
        var clear = new Button("Clear search");
        Tables.bindItems(list, open);
        list.setCellFactory(Cells.listText(Task::title));
        Fx.bind(count.textProperty(), () -> open.get().size() + " open");
        clear.setOnAction(event -> query.set(""));
        getChildren().addAll(list, count, clear);
    }
}
