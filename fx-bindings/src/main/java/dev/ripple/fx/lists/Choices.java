package dev.ripple.fx.lists;

import dev.ripple.fx.internal.BindingEffect;
import dev.ripple.fx.internal.ScopedBindings;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import java.util.Map;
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
    /** The entry of a tab's or toggle's properties that holds its key. */
    private static final Object KEY = new Object();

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
        ListSignal<Tab> tabs = items.mapByKey(key, item -> {
            Tab tab = Children.<Signal<E>, Tab>checked(build).apply(item);
            tab.getProperties().put(KEY, key.apply(item.peek()));
            return tab;
        });
        return ScopedBindings.replace(pane.getProperties(), Choices.class, () -> {
            BindingEffect.start(new ChildrenBinder<>(pane, pane.getTabs(), tabs));
            Selection.bindOne(pane, tab -> Choices.<K>keyIn(tab.getProperties()), selected);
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
        ListSignal<T> toggles = items.mapByKey(key, item -> {
            T toggle = Children.<Signal<E>, T>checked(build).apply(item);
            toggle.getProperties().put(KEY, key.apply(item.peek()));
            return toggle;
        });
        return Scope.of(() -> {
            // The parent has to hold the group while there are no toggles.
            BindingEffect.start(new ChildrenBinder<>(group, parent, toggles));
            Children.start(group.getToggles(), toggles);
            Selection.bindOne(group, toggle -> Choices.<K>keyIn(toggle.getProperties()), selected);
        });
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // The key function made it.
    private static <K extends @Nullable Object> K keyIn(Map<Object, Object> properties) {
        return (K) properties.get(KEY);
    }
}
