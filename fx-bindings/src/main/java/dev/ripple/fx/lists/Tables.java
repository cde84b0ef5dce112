package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** Gives a table its columns and its rows. */
public final class Tables {
    private Tables() {}

    /**
     * Shows {@code rows} in a table, in the order that its headers ask for, until the running scope closes. Rows that tie
     * keep their order, and the source is never reordered.
     *
     * @return the rows in the table's order
     */
    public static <S> ListSignal<S> bindItems(TableView<S> table, ListSignal<S> rows) {
        ListSignal<S> sorted = HeaderOrder.of(table).sort(Objects.requireNonNull(rows, "rows"));
        List<TableColumn<S, ?>> order = List.copyOf(table.getSortOrder());
        table.setItems(Fx.observableList(sorted));
        table.getSortOrder().setAll(order); // New items make a table forget it.
        return sorted;
    }

    /**
     * Adds a column that shows and sorts by what {@code value} returns for each row. The function may read signals. If
     * it throws, the cell is blank and the exception goes to the thread's handler. The cells follow the signals until the running
     * scope closes.
     */
    public static <S, T extends @Nullable Object> TableColumn<S, T> addColumn(
            TableView<S> table, String title, Function<? super S, ? extends T> value) {
        var column = new TableColumn<S, T>(title);
        column.setCellValueFactory(new ColumnValues<>(new CapturedScope(), Objects.requireNonNull(value, "value")));
        column.setEditable(false);
        table.getColumns().add(column);
        return column;
    }

    /**
     * Adds a column that shows a Var of each row, and sets it when an edit is committed. It makes the table editable.
     * Give the column a cell factory that edits, such as {@code TextFieldTableCell.forTableColumn()}.
     */
    public static <S, T extends @Nullable Object> TableColumn<S, T> addEditableColumn(
            TableView<S> table, String title, Function<? super S, ? extends Var<T>> field) {
        Objects.requireNonNull(field, "field");
        TableColumn<S, T> column =
                addColumn(table, title, row -> field.apply(row).get());
        column.setOnEditCommit(edit -> field.apply(edit.getRowValue()).set(edit.getNewValue()));
        column.setEditable(true);
        table.setEditable(true);
        return column;
    }
}
