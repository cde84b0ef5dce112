package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.ScopedBindings;
import dev.ripple.fx.internal.rows.RowTracker;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.control.TreeSortMode;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableView;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;

/**
 * Shows a tree of items in a tree view or a tree table.
 *
 * <pre>{@code
 * Trees.bindItems(view, folders, Folder::id, Folder::children);
 * }</pre>
 *
 * <p>An item's children are asked for only when the view needs them, so the tree may be endless. Selection, expansion
 * and the text that is being typed stay with an item's key when it is filtered out, moved or replaced. A binding replaces
 * an earlier one, and lives as long as the view, or until it or the scope that made it is closed.
 */
public final class Trees {
    private Trees() {}

    /**
     * Shows {@code roots} as the top rows, and under each item its {@code children}. That function may read signals. If
     * a list fails, its rows stay as they were until it heals.
     */
    public static <E, K> Scope bindItems(
            TreeView<E> view,
            ListSignal<E> roots,
            Function<? super E, ? extends K> key,
            Function<? super E, ? extends ListSignal<E>> children) {
        DefaultCommit.remove(view.onEditCommitProperty());
        return ScopedBindings.start(
                view.getProperties(),
                new TreeBinder<E>(RowTracker.of(view), roots, key, children, (rows, top) -> rows, root -> {
                    view.setShowRoot(false);
                    view.setRoot(root);
                }));
    }

    /** Binds a tree table as {@link #bindItems(TreeView, ListSignal, Function, Function)} does. Its headers sort each item's children. */
    public static <E, K> Scope bindItems(
            TreeTableView<E> view,
            ListSignal<E> roots,
            Function<? super E, ? extends K> key,
            Function<? super E, ? extends ListSignal<E>> children) {
        HeaderOrder<E> headers = HeaderOrder.of(view);
        Signal<TreeSortMode> mode = Fx.signal(view.sortModeProperty());
        TreeBinder.Order<E> order = (rows, top) -> {
            ListSignal<E> sorted = headers.sort(rows);
            return top
                    ? sorted
                    : ListSignal.computed(() -> (mode.get() == TreeSortMode.ONLY_FIRST_LEVEL ? rows : sorted).get());
        };
        return ScopedBindings.start(
                view.getProperties(), new TreeBinder<E>(RowTracker.of(view), roots, key, children, order, root -> {
                    List<TreeTableColumn<E, ?>> sortOrder = List.copyOf(view.getSortOrder());
                    view.setShowRoot(false);
                    view.setRoot(root);
                    view.getSortOrder().setAll(sortOrder); // A new root makes a tree table forget it.
                }));
    }

    /**
     * Keeps the expanded items and a set of their keys in agreement, starting from the set. The keys are those of {@code
     * bindItems}. A key stays in the set while its item is not shown.
     */
    public static <K> Scope bindExpanded(TreeView<?> view, Var<Set<K>> keys) {
        return ScopedBindings.start(view.getProperties(), new ExpansionBinder<>(view, keys));
    }

    /** Binds a tree table's expanded items as {@link #bindExpanded(TreeView, Var)} does. */
    public static <K> Scope bindExpanded(TreeTableView<?> view, Var<Set<K>> keys) {
        return ScopedBindings.start(view.getProperties(), new ExpansionBinder<>(view, keys));
    }

    /** Adds a column, and binds it as {@link #bindColumn} does. */
    public static <E, T extends @Nullable Object> TreeTableColumn<E, T> addColumn(
            TreeTableView<E> view, String title, Function<? super E, ? extends T> value) {
        var column = new TreeTableColumn<E, T>(title);
        bindColumn(column, value);
        view.getColumns().add(column);
        return column;
    }

    /** Adds a column, and binds it as {@link #bindEditableColumn} does. */
    public static <E, T extends @Nullable Object> TreeTableColumn<E, T> addEditableColumn(
            TreeTableView<E> view, String title, Function<? super E, ? extends Var<T>> field) {
        var column = new TreeTableColumn<E, T>(title);
        bindEditableColumn(column, field);
        view.getColumns().add(column);
        return column;
    }

    /** Binds a tree table's column as {@link Tables#bindColumn} binds a table's. */
    public static <E, T extends @Nullable Object> void bindColumn(
            TreeTableColumn<E, T> column, Function<? super E, ? extends T> value) {
        ColumnValues.<E, T>showing(column, value).showIn(column);
    }

    /** Binds a tree table's column as {@link Tables#bindEditableColumn} binds a table's. */
    public static <E, T extends @Nullable Object> void bindEditableColumn(
            TreeTableColumn<E, T> column, Function<? super E, ? extends Var<T>> field) {
        ColumnValues<E, T> values = ColumnValues.editing(column, field);
        values.showIn(column);
        column.setOnEditCommit(edit -> values.commit(
                edit.getTreeTableView(),
                edit.getRowValue().getValue(),
                edit.getNewValue(),
                edit.getTreeTableView()::refresh));
        column.treeTableViewProperty().subscribe(view -> {
            if (view != null) {
                view.setEditable(true);
                RowTracker.of(view);
            }
        });
    }
}
