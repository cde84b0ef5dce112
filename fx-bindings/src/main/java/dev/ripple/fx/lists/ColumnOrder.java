package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.signals.collections.ListSignal;
import java.text.CollationKey;
import java.text.Collator;
import java.util.Comparator;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableColumnBase;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableColumn;
import org.jspecify.annotations.Nullable;

/** How one column sorts at one moment. It gives JavaFX's order, but works out each row's key only once. */
@SuppressWarnings({"unchecked", "NullAway"}) // A key is a T, which may be null, or the collation key of one.
final class ColumnOrder<S, T extends @Nullable Object> {
    private final Function<? super S, ? extends T> value;
    private final Comparator<T> comparator;
    private final boolean descending;
    /** Null if the column has a comparator of its own. */
    private final @Nullable Collator collator;

    ColumnOrder(TableColumn<S, T> column) {
        this(
                column,
                column.getCellValueFactory(),
                column::getCellObservableValue,
                column.getSortType() == TableColumn.SortType.DESCENDING);
    }

    ColumnOrder(TreeTableColumn<S, T> column) {
        this(
                column,
                column.getCellValueFactory(),
                row -> column.getCellObservableValue(new TreeItem<>(row)),
                column.getSortType() == TreeTableColumn.SortType.DESCENDING);
    }

    private ColumnOrder(
            TableColumnBase<?, T> column, Object factory, Function<S, ObservableValue<T>> cell, boolean descending) {
        value = factory instanceof ColumnValues.Factory<?, ?, ?> own
                ? ((ColumnValues<S, T>) own.values()).value
                : row -> follow(cell.apply(row));
        comparator = column.getComparator();
        this.descending = descending;
        collator = TableColumnBase.DEFAULT_COMPARATOR.equals(comparator) ? Collator.getInstance() : null;
    }

    ListSignal<S> sort(ListSignal<S> rows) {
        return rows.<@Nullable Object>sortedBy(this::keyOf, (a, b) -> descending ? compare(b, a) : compare(a, b));
    }

    private static <T extends @Nullable Object> @Nullable T follow(@Nullable ObservableValue<T> cell) {
        return cell == null ? null : Fx.signal(cell).get();
    }

    private @Nullable Object keyOf(S row) {
        T shown = value.apply(row);
        return collator != null && shown instanceof String text ? collator.getCollationKey(text) : shown;
    }

    private int compare(@Nullable Object a, @Nullable Object b) {
        return a instanceof CollationKey first && b instanceof CollationKey second && collator != null
                ? first.compareTo(second)
                : comparator.compare(valueOf(a), valueOf(b));
    }

    private T valueOf(@Nullable Object key) {
        return (T) (collator != null && key instanceof CollationKey text ? text.getSourceString() : key);
    }
}
