package dev.ripple.fx.recipes;

import dev.ripple.fx.Fx;
import dev.ripple.fx.forms.FormControls;
import dev.ripple.fx.forms.Format;
import dev.ripple.fx.forms.RecordForm;
import dev.ripple.fx.input.Commands;
import dev.ripple.fx.lists.Selection;
import dev.ripple.fx.lists.Tables;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Command;
import dev.ripple.signals.collections.ListVar;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

final class ContactsView extends HBox {
    record Contact(int id, String name, int age) {}

    ContactsView(ListVar<Contact> contacts) {
        Var<Integer> selectedId = Var.of(null);
        var table = new TableView<Contact>();
        Tables.addColumn(table, "Name", Contact::name);
        Tables.addColumn(table, "Age", Contact::age);
        Tables.bindItems(table, contacts);
        Selection.bindOne(table, Contact::id, selectedId);

        var form = RecordForm.ofRow(contacts, Contact::id, selectedId);
        var name = form.part(Contact::name, Format.text());
        var age = form.part(Contact::age, Format.integer(Locale.US));
        name.check(text -> !text.isBlank(), "Enter a name.");
        form.build(old -> new Contact(old.id(), name.get(), age.get()));

        var nameField = new TextField();
        var nameError = new Label();
        var ageSpinner = new Spinner<Integer>(0, 120, 0);
        var save = new Button("Save");
        FormControls.bind(nameField, name, nameError);
        FormControls.bind(ageSpinner, age);
        Commands.bind(save, Command.of(form::commit).enabledWhen(form.dirty()));

        var detail = new VBox(8, nameField, nameError, ageSpinner, save);
        Fx.bind(detail.disableProperty(), () -> form.record().get() == null);
        getChildren().addAll(table, detail);
    }
}
