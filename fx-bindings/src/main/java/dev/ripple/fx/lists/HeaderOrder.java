package dev.ripple.fx.lists;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.control.TreeTableView;

/** The order that the headers of a table or tree table ask for. It replaces the control's own sorting. */
final class HeaderOrder<S> {
    /** The most significant first. */
    private final Var<List<ColumnOrder<S, ?>>> columns;

    private HeaderOrder(ObservableValue<?> comparator, Supplier<List<ColumnOrder<S, ?>>> read) {
        columns = Var.of(read.get()).named("ripple:sort order");
        // The comparator changes before the policy is asked, while the selection model still reports what it does.
        comparator.addListener(changed -> {
            comparator.getValue();
            columns.set(read.get());
        });
    }

    static <S> HeaderOrder<S> of(TableView<S> table) {
        return in(table, () -> {
            table.setSortPolicy(sorted -> true);
            return new HeaderOrder<>(
                    table.comparatorProperty(),
                    () -> table.getSortOrder().stream()
                            .filter(column -> column.isSortable() && column.getSortType() != null)
                            .<ColumnOrder<S, ?>>map(column -> new ColumnOrder<>(column))
                            .toList());
        });
    }

    static <S> HeaderOrder<S> of(TreeTableView<S> tree) {
        return in(tree, () -> {
            tree.setSortPolicy(sorted -> true);
            return new HeaderOrder<>(
                    tree.comparatorProperty(),
                    () -> tree.getSortOrder().stream()
                            .filter(column -> column.isSortable() && column.getSortType() != null)
                            .<ColumnOrder<S, ?>>map(column -> new ColumnOrder<>(column))
                            .toList());
        });
    }

    @SuppressWarnings("unchecked") // A control holds only its own.
    private static <S> HeaderOrder<S> in(Node control, Supplier<HeaderOrder<S>> create) {
        return (HeaderOrder<S>) control.getProperties().computeIfAbsent(HeaderOrder.class, key -> create.get());
    }

    /** Sorts once for each column, the least significant first. Each sort is stable. */
    ListSignal<S> sort(ListSignal<S> rows) {
        Signal<ListSignal<S>> view = columns.map(orders -> {
            ListSignal<S> sorted = rows;
            for (int i = orders.size() - 1; i >= 0; i--) {
                sorted = orders.get(i).sort(sorted);
            }
            return sorted;
        });
        return ListSignal.computed(() -> view.get().get());
    }
}
