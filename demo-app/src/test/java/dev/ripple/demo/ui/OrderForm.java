package dev.ripple.demo.ui;

import dev.ripple.fx.Fx;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** A small application for the inspector's picture. */
final class OrderForm extends VBox {
    final Var<String> query = Var.of("").named("query");
    final BooleanVar express = BooleanVar.of(false).named("express");

    private final Signal<String> settled = Time.debounce(query, Duration.ofMillis(200));
    private final ListVar<String> fruit =
            ListVar.of(List.of("apple", "apricot", "banana", "cherry")).named("fruit");
    private final ListSignal<String> shown =
            fruit.filter(name -> name.startsWith(settled.get())).named("shown");
    private final Signal<Integer> total = Signal.computed(() -> 4 * shown.get().size() + (express.get() ? 5 : 0));

    OrderForm() {
        super(12);
        var field = new TextField();
        Fx.bindBidirectional(field.textProperty(), query);
        var fast = new CheckBox("Express delivery");
        Fx.bindBidirectional(fast.selectedProperty(), express);
        var sum = new Label();
        sum.setId("total");
        Fx.bind(sum.textProperty(), () -> "Total: $" + total.get());
        var order = new Button("Order");
        Fx.bindBoolean(order.disableProperty(), () -> shown.get().isEmpty());
        setPadding(new Insets(16));
        getChildren().addAll(field, new ListView<>(Fx.observableList(shown)), fast, sum, order);
    }
}
