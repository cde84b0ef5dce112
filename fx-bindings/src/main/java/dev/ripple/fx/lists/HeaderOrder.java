package dev.ripple.fx.lists;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** The order that a table's headers ask for. The table holds this, and the sorted views reach it only weakly. */
final class HeaderOrder<S> {
    /** The least significant first: each is one stable sort of the one before. */
    private final Var<List<WeakReference<ColumnOrder<S, ?>>>> passes = Var.of(List.of());

    private List<ColumnOrder<S, ?>> columns = List.of();

    private HeaderOrder(TableView<S> table) {
        // The comparator changes before the policy is asked, while the selection model still reports what it does.
        table.comparatorProperty().addListener(comparator -> read(table));
        table.setSortPolicy(sorted -> true);
        read(table);
    }

    @SuppressWarnings("unchecked") // A table holds only its own.
    static <S> HeaderOrder<S> of(TableView<S> table) {
        Object known = table.getProperties().get(HeaderOrder.class);
        if (known == null) {
            known = new HeaderOrder<>(table);
            table.getProperties().put(HeaderOrder.class, known);
        }
        return (HeaderOrder<S>) known;
    }

    ListSignal<S> sort(ListSignal<S> rows) {
        Signal<ListSignal<S>> view = passes.map(orders -> {
            ListSignal<S> sorted = rows;
            for (WeakReference<ColumnOrder<S, ?>> order : orders) {
                sorted = ColumnOrder.sort(sorted, order);
            }
            return sorted;
        });
        return ListSignal.computed(() -> view.get().get());
    }

    private void read(TableView<S> table) {
        columns = new ArrayList<>();
        for (TableColumn<S, ?> column : table.getSortOrder()) {
            if (column.isSortable() && column.getSortType() != null) {
                columns.add(0, new ColumnOrder<>(column));
            }
        }
        passes.set(columns.stream().map(WeakReference<ColumnOrder<S, ?>>::new).toList());
    }
}
