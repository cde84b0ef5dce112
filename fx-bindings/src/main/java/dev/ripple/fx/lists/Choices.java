package dev.ripple.fx.lists;

import dev.ripple.fx.internal.BindingEffect;
import dev.ripple.fx.internal.ScopedBindings;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import org.jspecify.annotations.Nullable;

/**
 * Builds tabs, radio buttons or radio menu items from a list, and links the chosen one to a Var of its key.
 *
 * <p>Each is built once for its key, as in {@link Children#bindByKey}, and gets its item as a signal. The Var is linked as
 * in {@link Selection}, so a change of the list never changes it.
 */
public final class Choices {
    private Choices() {}

    /**
     * Shows a tab for each item. The list decides which tabs there are, so a tab that the user closes comes back unless
     * its {@code onClosed} handler removes the item.
     */
    public static <E, K extends @Nullable Object> Scope bindTabs(
            TabPane pane,
            ListSignal<E> items,
            Function<? super E, ? extends K> key,
            Function<? super Signal<E>, ? extends Tab> build,
            Var<K> selected) {
        var tabs = new Built<Tab, K>(items, key, build);
        return ScopedBindings.replace(pane.getProperties(), Choices.class, () -> {
            BindingEffect.start(new ChildrenBinder<>(pane, pane.getTabs(), tabs.choices));
            Selection.bindOne(pane, tabs.keys::get, selected);
        });
    }

    /**
     * Shows a toggle for each item, all in one new group. They take over {@code parent}, such as {@code
     * pane.getChildren()} for radio buttons or {@code menu.getItems()} for radio menu items.
     */
    public static <E, K extends @Nullable Object, T extends Toggle> Scope bindToggles(
            ObservableList<? super T> parent,
            ListSignal<E> items,
            Function<? super E, ? extends K> key,
            Function<? super Signal<E>, ? extends T> build,
            Var<K> selected) {
        var group = new ToggleGroup();
        var toggles = new Built<T, K>(items, key, build);
        return Scope.of(() -> {
            // The parent has to hold the group while there are no toggles.
            BindingEffect.start(new ChildrenBinder<>(group, parent, toggles.choices));
            Children.start(group.getToggles(), toggles.choices);
            Selection.bindOne(group, toggles.keys::get, selected);
        });
    }

    /** The tabs or toggles of a list's items, and the key of each. */
    private static final class Built<T, K extends @Nullable Object> {
        final Map<T, K> keys = new WeakHashMap<>();
        final ListSignal<T> choices;

        <E> Built(
                ListSignal<E> items,
                Function<? super E, ? extends K> key,
                Function<? super Signal<E>, ? extends T> build) {
            Function<Signal<E>, T> checked = Children.checked(build);
            choices = items.mapByKey(key, item -> {
                T choice = checked.apply(item);
                keys.put(choice, key.apply(item.peek()));
                return choice;
            });
        }
    }
}
