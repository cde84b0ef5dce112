package dev.ripple.fx.lists;

import dev.ripple.signals.Scope;
import dev.ripple.signals.Var;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a control's selected rows and a Var of their keys in agreement, starting from the Var.
 *
 * <p>A change of the items never changes the Var: the selection follows its keys through sorting, reloading and
 * filtering, and a row that comes back is selected again. A change of the selection replaces the Var's value. The binding
 * sets the selection mode and replaces an earlier one. It lives as long as the control, or until it or the scope that
 * made it is closed.
 */
public final class Selection {
    private Selection() {}

    /** Binds any number of a table's rows to a set of keys, such as a {@code SetVar}. */
    public static <S, K> Scope bind(TableView<S> table, Function<? super S, ? extends K> key, Var<Set<K>> keys) {
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        return new KeyedSelection<S, K>(table, table.itemsProperty(), table.getSelectionModel(), key, keys).start();
    }

    /** Binds any number of a list's rows to a set of keys, such as a {@code SetVar}. */
    public static <S, K> Scope bind(ListView<S> list, Function<? super S, ? extends K> key, Var<Set<K>> keys) {
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        return new KeyedSelection<S, K>(list, list.itemsProperty(), list.getSelectionModel(), key, keys).start();
    }

    /** Binds one row of a table to a key, which is null for none. */
    public static <S, K extends @Nullable Object> Scope bindOne(
            TableView<S> table, Function<? super S, ? extends K> key, Var<K> selected) {
        table.getSelectionModel().setSelectionMode(SelectionMode.SINGLE);
        return new KeyedSelection<S, K>(table, table.itemsProperty(), table.getSelectionModel(), key, asSet(selected))
                .start();
    }

    /** Binds one row of a list to a key, which is null for none. */
    public static <S, K extends @Nullable Object> Scope bindOne(
            ListView<S> list, Function<? super S, ? extends K> key, Var<K> selected) {
        list.getSelectionModel().setSelectionMode(SelectionMode.SINGLE);
        return new KeyedSelection<S, K>(list, list.itemsProperty(), list.getSelectionModel(), key, asSet(selected))
                .start();
    }

    @SuppressWarnings("NullAway") // The Var is documented to hold null.
    private static <K extends @Nullable Object> Var<Set<K>> asSet(Var<K> selected) {
        return Objects.requireNonNull(selected, "selected")
                .convert(
                        key -> key == null ? Set.of() : Collections.singleton(key),
                        keys -> keys.isEmpty() ? null : keys.iterator().next());
    }
}
