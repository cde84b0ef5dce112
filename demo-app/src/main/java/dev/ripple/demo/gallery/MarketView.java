package dev.ripple.demo.gallery;

import static dev.ripple.demo.gallery.Controls.label;
import static dev.ripple.demo.gallery.Controls.textField;

import dev.ripple.fx.lists.Cells;
import dev.ripple.fx.lists.Selection;
import dev.ripple.fx.lists.Tables;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

final class MarketView extends VBox {
    private static final PseudoClass POSITIVE = PseudoClass.getPseudoClass("positive");
    private static final PseudoClass NEGATIVE = PseudoClass.getPseudoClass("negative");

    MarketView(Market model) {
        var table = new TableView<Market.Quote>();
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setFixedCellSize(30);
        Tables.addColumn(table, "Symbol", Market.Quote::symbol);
        addNumbers(table, "Open", "%,.2f", quote -> quote.open() / 100.0);
        addNumbers(table, "Price", "%,.2f", quote -> quote.price() / 100.0);
        var change = addNumbers(table, "Change", "%+.2f %%", Market.Quote::change);
        change.getStyleClass().add("change");
        change.setSortType(TableColumn.SortType.DESCENDING);
        Tables.bindItems(table, model.matching);
        table.getSortOrder().add(change);
        Selection.bind(table, Market.Quote::row, model.selectedRows);
        setVgrow(table, Priority.ALWAYS);

        var filter = textField(model.filter);
        filter.setPromptText("Filter symbols");
        var rows = model.matching.size().named("rows");
        var updates = Time.throttle(model.updates, Duration.ofMillis(250)).named("updates shown");
        var status = label(() -> "%,d rows, %,d updates".formatted(rows.get(), updates.get()));
        getChildren().addAll(new HBox(filter, status), table);
    }

    private static TableColumn<Market.Quote, Double> addNumbers(
            TableView<Market.Quote> table, String title, String format, Function<Market.Quote, Double> number) {
        TableColumn<Market.Quote, Double> column = Tables.addColumn(table, title, number);
        column.getStyleClass().add("number");
        column.setCellFactory(Cells.table((cell, quote) -> {
            double value = number.apply(quote);
            cell.setText(String.format(Locale.getDefault(), format, value));
            cell.pseudoClassStateChanged(POSITIVE, value > 0);
            cell.pseudoClassStateChanged(NEGATIVE, value < 0);
        }));
        return column;
    }
}
