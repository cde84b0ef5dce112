package dev.ripple.demo.gallery;

import static dev.ripple.demo.gallery.Controls.button;
import static dev.ripple.demo.gallery.Controls.label;

import atlantafx.base.theme.Styles;
import dev.ripple.fx.Fx;
import dev.ripple.fx.forms.Field;
import dev.ripple.fx.forms.FormControls;
import java.time.LocalDate;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

final class FlightView extends VBox {
    FlightView(Flight model) {
        var kind = new ComboBox<String>();
        kind.getItems().addAll(Flight.ONE_WAY, Flight.RETURN);
        Fx.bindBidirectional(kind.valueProperty(), model.kind);
        Node end = dateField("Return", model.end);
        Fx.bind(end.disableProperty(), () -> !model.returns.get());
        var book = button("Book", model::book, model.form.valid());
        getChildren().addAll(kind, dateField("Start", model.start), end, book, label(model.message));
    }

    private static Node dateField(String caption, Field<LocalDate> field) {
        var input = new TextField();
        var error = new Label();
        error.getStyleClass().add(Styles.DANGER);
        FormControls.bind(input, field, error);
        return new HBox(new Label(caption), input, error);
    }
}
