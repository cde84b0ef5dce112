package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.rows.RowTracker;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.control.ListView;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/**
 * Gives a table its columns and its rows, and a list view its rows.
 *
 * <p>When the rows change, the selection, the focus, the scroll position and the text that is being typed stay with their
 * rows. To follow a row that is replaced by another object, they need its key: give one here or to {@link Selection}.
 */
public final class Tables {
    private Tables() {}

    /**
     * Shows {@code rows} in a table, in the order that its headers ask for, until the running scope closes. Rows that tie
     * keep their order, and the source is never reordered.
     *
     * @return the rows in the table's order
     */
    public static <S> ListSignal<S> bindItems(TableView<S> table, ListSignal<S> rows) {
        RowTracker.of(table).keepSelection(null);
        return show(table, rows);
    }

    /** Shows rows as {@link #bindItems(TableView, ListSignal)} does. Rows with equal keys count as the same row. */
    public static <S> ListSignal<S> bindItems(TableView<S> table, ListSignal<S> rows, Function<? super S, ?> key) {
        RowTracker.of(table).keepSelection(Objects.requireNonNull(key, "key"));
        return show(table, rows);
    }

    /** Shows {@code rows} in a list view until the running scope closes. */
    public static <S> void bindItems(ListView<S> list, ListSignal<S> rows) {
        RowTracker.of(list).keepSelection(null);
        show(list, rows);
    }

    /** Shows rows as {@link #bindItems(ListView, ListSignal)} does. Rows with equal keys count as the same row. */
    public static <S> void bindItems(ListView<S> list, ListSignal<S> rows, Function<? super S, ?> key) {
        RowTracker.of(list).keepSelection(Objects.requireNonNull(key, "key"));
        show(list, rows);
    }

    private static <S> void show(ListView<S> list, ListSignal<S> rows) {
        DefaultCommit.remove(list.onEditCommitProperty());
        list.setItems(Fx.observableList(rows));
    }

    private static <S> ListSignal<S> show(TableView<S> table, ListSignal<S> rows) {
        ListSignal<S> sorted = HeaderOrder.of(table).sort(Objects.requireNonNull(rows, "rows"));
        List<TableColumn<S, ?>> order = List.copyOf(table.getSortOrder());
        table.setItems(Fx.observableList(sorted));
        table.getSortOrder().setAll(order); // New items make a table forget it.
        return sorted;
    }

    /** Adds a column, and binds it as {@link #bindColumn} does. */
    public static <S, T extends @Nullable Object> TableColumn<S, T> addColumn(
            TableView<S> table, String title, Function<? super S, ? extends T> value) {
        var column = new TableColumn<S, T>(title);
        bindColumn(column, value);
        table.getColumns().add(column);
        return column;
    }

    /** Adds a column, and binds it as {@link #bindEditableColumn} does. */
    public static <S, T extends @Nullable Object> TableColumn<S, T> addEditableColumn(
            TableView<S> table, String title, Function<? super S, ? extends Var<T>> field) {
        var column = new TableColumn<S, T>(title);
        bindEditableColumn(column, field);
        table.getColumns().add(column);
        return column;
    }

    /**
     * Makes a column, such as one declared in FXML, show and sort by what {@code value} returns for each row. The function
     * may read signals. If it throws, the cell is blank and the exception goes to the thread's handler. The cells follow
     * the signals until the running scope closes.
     */
    public static <S, T extends @Nullable Object> void bindColumn(
            TableColumn<S, T> column, Function<? super S, ? extends T> value) {
        ColumnValues.<S, T>showing(column, value).showIn(column);
    }

    /**
     * Makes a column show a Var of each row, and set it when an edit is committed. It makes the table editable. Give the
     * column a cell factory that edits: JavaFX's text field, check box, choice box and combo box cells all work.
     */
    public static <S, T extends @Nullable Object> void bindEditableColumn(
            TableColumn<S, T> column, Function<? super S, ? extends Var<T>> field) {
        ColumnValues<S, T> values = ColumnValues.editing(column, field);
        values.showIn(column);
        column.setOnEditCommit(edit -> values.commit(
                edit.getTableView(), edit.getRowValue(), edit.getNewValue(), edit.getTableView()::refresh));
        column.tableViewProperty().subscribe(table -> {
            if (table != null) {
                table.setEditable(true);
                RowTracker.of(table);
            }
        });
    }
}
