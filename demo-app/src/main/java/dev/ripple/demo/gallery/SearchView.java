package dev.ripple.demo.gallery;

import static dev.ripple.demo.gallery.Controls.button;
import static dev.ripple.demo.gallery.Controls.label;
import static dev.ripple.demo.gallery.Controls.textField;

import dev.ripple.fx.Fx;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

final class SearchView extends VBox {
    SearchView(Search model) {
        var query = textField(model.query);
        query.setPromptText("Try arrow, star or chess");
        query.setOnAction(event -> model.submit());
        var bar = new HBox(query, button("Cancel", model::cancel, model::isSearching));
        Fx.bindChild(bar, model::isSearching, ProgressIndicator::new);
        bar.getChildren().add(label(model::status));
        var hits = new ListView<>(Fx.observableList(model.hits));
        setVgrow(hits, Priority.ALWAYS);
        getChildren().addAll(bar, hits);
    }
}
