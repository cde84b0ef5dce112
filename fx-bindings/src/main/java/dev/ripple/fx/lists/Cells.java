package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableCell;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableRow;
import javafx.scene.control.TreeTableView;
import javafx.scene.control.TreeView;
import javafx.util.Callback;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/**
 * Cell factories that are safe under reuse.
 *
 * <p>Each time a cell gets an item, {@code fill} runs in a new scope. When the cell moves on, that scope closes and the
 * text and graphic are cleared. The scope that made the factory owns them all. A null item gets a blank cell. A failure
 * goes to the thread's handler, and the cell heals when the signals that caused it change.
 */
public final class Cells {
    private Cells() {}

    /** Returns a factory of list cells that show a text. The function may read signals. */
    public static <T> Callback<ListView<T>, ListCell<T>> listText(Function<? super T, String> text) {
        return list(showing(text));
    }

    /** Makes a combo box show a text for each item, in its list and on its button. The function may read signals. */
    public static <T> void bindText(ComboBox<T> box, Function<? super T, String> text) {
        Callback<ListView<T>, ListCell<T>> cells = listText(text);
        StringConverter<T> parser = box.getConverter();
        box.setCellFactory(cells);
        box.setButtonCell(cells.call(new ListView<>()));
        // The box asks its converter, and no cell, for a value that is not among its items.
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : Signals.untracked(() -> text.apply(item));
            }

            @Override
            public T fromString(String typed) {
                return parser.fromString(typed);
            }
        });
    }

    /** Returns a factory of list cells that show a Var of each item, and let the user edit it. It makes the list editable. */
    public static <T> Callback<ListView<T>, ListCell<T>> listEditor(Function<? super T, ? extends Var<String>> field) {
        Callback<ListView<T>, ListCell<T>> cells = list(editing(field));
        return view -> {
            view.setEditable(true);
            DefaultCommit.remove(view.onEditCommitProperty());
            return cells.call(view);
        };
    }

    /** Returns a factory of cells for a list view or a combo box. */
    public static <T> Callback<ListView<T>, ListCell<T>> list(BiConsumer<? super ListCell<T>, ? super T> fill) {
        CapturedScope owner = ownerOf(fill);
        return view -> new ListCell<>() {
            private final CellScope<ListCell<T>, T> scope = new CellScope<>(owner, this, fill);

            @Override
            protected void updateItem(T item, boolean empty) {
                super.updateItem(item, empty);
                scope.moveTo(empty ? null : item);
            }

            @Override
            public void startEdit() {
                super.startEdit();
                TextEditor.focus(this);
            }
        };
    }

    /** Returns a factory of tree cells that show a text. The function may read signals. */
    public static <E> Callback<TreeView<E>, TreeCell<E>> treeText(Function<? super E, String> text) {
        return tree(showing(text));
    }

    /** Returns a factory of tree cells that show a Var of each item, and let the user edit it. It makes the tree editable. */
    public static <E> Callback<TreeView<E>, TreeCell<E>> treeEditor(Function<? super E, ? extends Var<String>> field) {
        Callback<TreeView<E>, TreeCell<E>> cells = tree(editing(field));
        return view -> {
            view.setEditable(true);
            DefaultCommit.remove(view.onEditCommitProperty());
            return cells.call(view);
        };
    }

    /** Returns a factory of cells for a tree view. */
    public static <E> Callback<TreeView<E>, TreeCell<E>> tree(BiConsumer<? super TreeCell<E>, ? super E> fill) {
        CapturedScope owner = ownerOf(fill);
        return view -> new TreeCell<>() {
            private final CellScope<TreeCell<E>, E> scope = new CellScope<>(owner, this, fill);

            @Override
            protected void updateItem(E item, boolean empty) {
                super.updateItem(item, empty);
                scope.moveTo(empty ? null : item);
            }

            @Override
            public void startEdit() {
                super.startEdit();
                TextEditor.focus(this);
            }
        };
    }

    /** Returns a factory of a column's cells. {@code fill} gets the row's item, so the column needs no value. */
    public static <S, T extends @Nullable Object> Callback<TableColumn<S, T>, TableCell<S, T>> table(
            BiConsumer<? super TableCell<S, T>, ? super S> fill) {
        CapturedScope owner = ownerOf(fill);
        return column -> new TableCell<>() {
            private final CellScope<TableCell<S, T>, S> scope = new CellScope<>(owner, this, fill);

            @Override
            protected void updateItem(T value, boolean empty) {
                super.updateItem(value, empty);
                scope.moveTo(empty ? null : rowAt(getTableView(), getIndex()));
            }

            /** JavaFX skips updateItem for some moves of a cell whose value is null or stays equal. */
            @Override
            public void updateIndex(int index) {
                super.updateIndex(index);
                scope.moveTo(isEmpty() ? null : rowAt(getTableView(), index));
            }
        };
    }

    /** Returns a factory of the cells of a tree table's column, as {@link #table} does for a table's. */
    public static <E, T extends @Nullable Object> Callback<TreeTableColumn<E, T>, TreeTableCell<E, T>> treeTable(
            BiConsumer<? super TreeTableCell<E, T>, ? super E> fill) {
        CapturedScope owner = ownerOf(fill);
        return column -> new TreeTableCell<>() {
            private final CellScope<TreeTableCell<E, T>, E> scope = new CellScope<>(owner, this, fill);

            @Override
            protected void updateItem(T value, boolean empty) {
                super.updateItem(value, empty);
                scope.moveTo(empty ? null : itemAt(getTreeTableView(), getIndex()));
            }

            @Override
            public void updateIndex(int index) {
                super.updateIndex(index);
                scope.moveTo(isEmpty() ? null : itemAt(getTreeTableView(), index));
            }
        };
    }

    /** Returns a factory of a table's rows, say to bind a style class or a tooltip. */
    public static <S> Callback<TableView<S>, TableRow<S>> row(BiConsumer<? super TableRow<S>, ? super S> fill) {
        CapturedScope owner = ownerOf(fill);
        return table -> new TableRow<>() {
            private final CellScope<TableRow<S>, S> scope = new CellScope<>(owner, this, fill);

            @Override
            protected void updateItem(S item, boolean empty) {
                super.updateItem(item, empty);
                scope.moveTo(empty ? null : item);
            }
        };
    }

    /** Returns a factory of a tree table's rows, as {@link #row} does for a table's. */
    public static <E> Callback<TreeTableView<E>, TreeTableRow<E>> treeRow(
            BiConsumer<? super TreeTableRow<E>, ? super E> fill) {
        CapturedScope owner = ownerOf(fill);
        return tree -> new TreeTableRow<>() {
            private final CellScope<TreeTableRow<E>, E> scope = new CellScope<>(owner, this, fill);

            @Override
            protected void updateItem(E item, boolean empty) {
                super.updateItem(item, empty);
                scope.moveTo(empty ? null : item);
            }
        };
    }

    private static <T> BiConsumer<Cell<T>, T> showing(Function<? super T, String> text) {
        Objects.requireNonNull(text, "text");
        return (cell, item) -> Fx.bind(cell.textProperty(), () -> ColumnValues.orBlank(() -> text.apply(item)));
    }

    private static <T> BiConsumer<Cell<T>, T> editing(Function<? super T, ? extends Var<String>> field) {
        Objects.requireNonNull(field, "field");
        return (cell, item) -> TextEditor.fill(cell, field.apply(item));
    }

    private static CapturedScope ownerOf(BiConsumer<?, ?> fill) {
        Objects.requireNonNull(fill, "fill");
        return new CapturedScope();
    }

    private static <S> @Nullable S rowAt(@Nullable TableView<S> table, int index) {
        List<S> rows = table == null ? null : table.getItems();
        return rows != null && index >= 0 && index < rows.size() ? rows.get(index) : null;
    }

    private static <E> @Nullable E itemAt(@Nullable TreeTableView<E> tree, int index) {
        TreeItem<E> row = tree == null ? null : tree.getTreeItem(index);
        return row == null ? null : row.getValue();
    }
}
