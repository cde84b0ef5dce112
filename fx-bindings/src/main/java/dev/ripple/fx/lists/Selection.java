package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.ScopedBindings;
import dev.ripple.fx.internal.controls.LimitWatch;
import dev.ripple.fx.internal.rows.RowTracker;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Trigger;
import dev.ripple.signals.Var;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.TreeTableView;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what is selected in a control and a Var of its keys in agreement, starting from the Var.
 *
 * <p>A change of the items never changes the Var: the selection follows its keys through sorting, reloading and
 * filtering, and an item that comes back is selected again. A change of the selection replaces the Var's value. The binding
 * sets the selection mode and replaces an earlier one. It lives as long as the control, or until it or the scope that
 * made it is closed.
 */
public final class Selection {
    private Selection() {}

    /** Binds any number of a table's rows to a set of keys, such as a {@code SetVar}. */
    public static <S, K> Scope bind(TableView<S> table, Function<? super S, ? extends K> key, Var<Set<K>> keys) {
        return bindRows(RowTracker.of(table), SelectionMode.MULTIPLE, key, keys);
    }

    /** Binds any number of a list's rows to a set of keys, such as a {@code SetVar}. */
    public static <S, K> Scope bind(ListView<S> list, Function<? super S, ? extends K> key, Var<Set<K>> keys) {
        return bindRows(RowTracker.of(list), SelectionMode.MULTIPLE, key, keys);
    }

    /** Binds any number of a tree's rows to a set of keys. An item in a closed branch is selected when that opens. */
    public static <E, K> Scope bind(TreeView<E> tree, Function<? super E, ? extends K> key, Var<Set<K>> keys) {
        return bindRows(RowTracker.of(tree), SelectionMode.MULTIPLE, key, keys);
    }

    /** Binds any number of a tree table's rows to a set of keys. An item in a closed branch is selected when that opens. */
    public static <E, K> Scope bind(TreeTableView<E> tree, Function<? super E, ? extends K> key, Var<Set<K>> keys) {
        return bindRows(RowTracker.of(tree), SelectionMode.MULTIPLE, key, keys);
    }

    /** Binds one row of a table to a key, which is null for none. */
    public static <S, K extends @Nullable Object> Scope bindOne(
            TableView<S> table, Function<? super S, ? extends K> key, Var<K> selected) {
        return bindRows(RowTracker.of(table), SelectionMode.SINGLE, key, asSet(selected));
    }

    /** Binds one row of a list to a key, which is null for none. */
    public static <S, K extends @Nullable Object> Scope bindOne(
            ListView<S> list, Function<? super S, ? extends K> key, Var<K> selected) {
        return bindRows(RowTracker.of(list), SelectionMode.SINGLE, key, asSet(selected));
    }

    /** Binds one row of a tree to a key, which is null for none. */
    public static <E, K extends @Nullable Object> Scope bindOne(
            TreeView<E> tree, Function<? super E, ? extends K> key, Var<K> selected) {
        return bindRows(RowTracker.of(tree), SelectionMode.SINGLE, key, asSet(selected));
    }

    /** Binds one row of a tree table to a key, which is null for none. */
    public static <E, K extends @Nullable Object> Scope bindOne(
            TreeTableView<E> tree, Function<? super E, ? extends K> key, Var<K> selected) {
        return bindRows(RowTracker.of(tree), SelectionMode.SINGLE, key, asSet(selected));
    }

    /** Binds a combo box's value to a key, which is null for none. The box is blank while no item has the key. */
    public static <E, K extends @Nullable Object> Scope bindOne(
            ComboBox<E> box, Function<? super E, ? extends K> key, Var<K> selected) {
        return bindBox(box, box.itemsProperty(), box.valueProperty(), key, selected);
    }

    /** Binds a choice box's value to a key, which is null for none. The box is blank while no item has the key. */
    public static <E, K extends @Nullable Object> Scope bindOne(
            ChoiceBox<E> box, Function<? super E, ? extends K> key, Var<K> selected) {
        return bindBox(box, box.itemsProperty(), box.valueProperty(), key, selected);
    }

    /** Binds a group's selected toggle to a key, which is null for none. To build the toggles too, see {@link Choices}. */
    public static <K extends @Nullable Object> Scope bindOne(
            ToggleGroup group, Function<? super Toggle, ? extends K> key, Var<K> selected) {
        return ScopedBindings.start(group.getProperties(), new ToggleBinder<>(group, key, selected));
    }

    /**
     * Binds a pane's selected tab to a key. While no tab has the key, the pane shows another, as it cannot show none. To
     * build the tabs too, see {@link Choices}.
     */
    public static <K extends @Nullable Object> Scope bindOne(
            TabPane pane, Function<? super Tab, ? extends K> key, Var<K> selected) {
        return ScopedBindings.start(pane.getProperties(), new TabBinder<>(pane, key, selected));
    }

    /**
     * Makes a table, list view or tree scroll to the selected row whenever the program writes other keys to the Var of its
     * selection. Otherwise only the user scrolls it.
     */
    public static void scrollToSelected(Control rows) {
        rows.getProperties().put(RowTracker.SCROLLS_TO_SELECTION, true);
    }

    private static <K extends @Nullable Object> Scope bindRows(
            RowTracker<?> tracker, SelectionMode mode, Function<?, ? extends K> key, Var<Set<K>> keys) {
        return ScopedBindings.start(tracker.control().getProperties(), new SelectionBinder<>(tracker, mode, key, keys));
    }

    @SuppressWarnings("NullAway") // The Var and the box are documented to hold null.
    private static <E, K extends @Nullable Object> Scope bindBox(
            Control box,
            ObservableValue<ObservableList<E>> items,
            Property<E> value,
            Function<? super E, ? extends K> key,
            Var<K> selected) {
        Objects.requireNonNull(key, "key");
        var itemsChanged = Trigger.create().named("ripple:choices");
        Var<E> chosen = Objects.requireNonNull(selected, "selected")
                .convert(
                        wanted -> {
                            itemsChanged.track();
                            return ChoiceBinder.<E>find(items.getValue(), key, wanted);
                        },
                        item -> item == null ? null : key.apply(item));
        return ScopedBindings.replace(box.getProperties(), Selection.class, () -> {
            new LimitWatch(box, List.of(items), itemsChanged::fire);
            Fx.bindBidirectional(value, chosen);
        });
    }

    @SuppressWarnings("NullAway") // The Var is documented to hold null.
    private static <K extends @Nullable Object> Var<Set<K>> asSet(Var<K> selected) {
        return Objects.requireNonNull(selected, "selected")
                .convert(
                        key -> key == null ? Set.of() : Collections.singleton(key),
                        keys -> keys.isEmpty() ? null : keys.iterator().next());
    }
}
