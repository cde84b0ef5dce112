package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.CapturedScope;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Cell factories that are safe under reuse.
 *
 * <p>Each time a cell gets an item, {@code fill} runs in a new scope. When the cell moves on, that scope closes and the
 * text and graphic are cleared. The scope that made the factory owns them all. A null item gets a blank cell.
 */
public final class Cells {
    private Cells() {}

    /** Returns a factory of list cells that show a text. The function may read signals. */
    public static <T> Callback<ListView<T>, ListCell<T>> listText(Function<? super T, String> text) {
        Objects.requireNonNull(text, "text");
        return list((cell, item) -> Fx.bind(cell.textProperty(), () -> text.apply(item)));
    }

    /** Returns a factory of cells for a list view or a combo box. */
    public static <T> Callback<ListView<T>, ListCell<T>> list(BiConsumer<? super ListCell<T>, ? super T> fill) {
        CapturedScope home = homeFor(fill);
        return view -> new ListCell<>() {
            private final Tenancy<ListCell<T>, T> tenancy = new Tenancy<>(home, this, fill);

            @Override
            protected void updateItem(T item, boolean empty) {
                super.updateItem(item, empty);
                tenancy.moveTo(empty ? null : item);
            }
        };
    }

    /** Returns a factory of a column's cells. {@code fill} gets the row's item, so the column needs no value. */
    public static <S, T extends @Nullable Object> Callback<TableColumn<S, T>, TableCell<S, T>> table(
            BiConsumer<? super TableCell<S, T>, ? super S> fill) {
        CapturedScope home = homeFor(fill);
        return column -> new TableCell<>() {
            private final Tenancy<TableCell<S, T>, S> tenancy = new Tenancy<>(home, this, fill);

            @Override
            protected void updateItem(T value, boolean empty) {
                super.updateItem(value, empty);
                tenancy.moveTo(empty ? null : rowAt(getTableView(), getIndex()));
            }

            /** JavaFX skips updateItem for some moves of a cell whose value is null or stays equal. */
            @Override
            public void updateIndex(int index) {
                super.updateIndex(index);
                tenancy.moveTo(isEmpty() ? null : rowAt(getTableView(), index));
            }
        };
    }

    /** Returns a factory of a table's rows, say to bind a style class or a tooltip. */
    public static <S> Callback<TableView<S>, TableRow<S>> row(BiConsumer<? super TableRow<S>, ? super S> fill) {
        CapturedScope home = homeFor(fill);
        return table -> new TableRow<>() {
            private final Tenancy<TableRow<S>, S> tenancy = new Tenancy<>(home, this, fill);

            @Override
            protected void updateItem(S item, boolean empty) {
                super.updateItem(item, empty);
                tenancy.moveTo(empty ? null : item);
            }
        };
    }

    private static CapturedScope homeFor(BiConsumer<?, ?> fill) {
        Objects.requireNonNull(fill, "fill");
        return new CapturedScope();
    }

    private static <S> @Nullable S rowAt(@Nullable TableView<S> table, int index) {
        List<S> rows = table == null ? null : table.getItems();
        return rows != null && index >= 0 && index < rows.size() ? rows.get(index) : null;
    }
}
