package example;

import dev.ripple.fx.Fx;
import dev.ripple.fx.forms.FormControls;
import dev.ripple.fx.lists.Children;
import dev.ripple.fx.lists.Tables;
import dev.ripple.signals.async.Loader;
import javafx.application.Application;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

public final class Splitter extends Application {
    @Override
    public void start(Stage stage) {
        var trip = new Trip(Loader.daemonThreads());
        Fx.bind(stage.titleProperty(), () -> "Spent: " + trip.show(trip.total.get()));

        var payer = new ComboBox<>(Fx.observableList(trip.people));
        Fx.bindBidirectional(payer.valueProperty(), trip.payer);
        var amount = new TextField();
        var error = new Label();
        FormControls.bind(amount, trip.amount, error);
        amount.setOnAction(event -> trip.add());
        var undo = new Button("Undo");
        undo.setOnAction(event -> trip.history.undo());
        Fx.bind(undo.disableProperty(), () -> !trip.history.canUndo().get());

        var table = new TableView<Trip.Expense>();
        Tables.addColumn(table, "Payer", Trip.Expense::payer);
        Tables.addColumn(table, "Amount", expense -> trip.show(expense.amount()));
        Tables.bindItems(table, trip.expenses);

        var debts = new VBox();
        Children.bind(debts, trip.debtors, person -> {
            var label = new Label();
            Fx.bind(label.textProperty(), () -> person + " owes " + trip.show(-trip.balance(person)));
            return label;
        });

        var currency = new ComboBox<>(FXCollections.observableArrayList("EUR", "USD", "GBP"));
        Fx.bindBidirectional(currency.valueProperty(), trip.currency);
        amount.setPromptText("Euros, then Enter");
        var root = new VBox(8, new HBox(8, payer, amount, undo, error), table, currency, debts);
        root.setPadding(new Insets(8));
        stage.setScene(new Scene(root, 520, 360));
        stage.show();
    }
}
