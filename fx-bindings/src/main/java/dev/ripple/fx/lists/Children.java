package dev.ripple.fx.lists;

import dev.ripple.fx.internal.BindingEffect;
import dev.ripple.fx.internal.ScopedBindings;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.ListSignal;
import java.util.Objects;
import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a pane's children, a menu's items or a tool bar's items in step with a list, touching only those that change.
 *
 * <p>The binding takes over all of the children, and removes its own when it closes. It lives as long as their parent, or
 * until it or the scope that made it is closed. A pane's binding replaces an earlier one. A child that is moved with
 * {@code toFront} stays there until the list's own order changes.
 */
public final class Children {
    private Children() {}

    /**
     * Shows a node for each item, and keeps it wherever the item moves. {@code build} runs in a scope that closes when
     * the item leaves, as in {@link ListSignal#mapEach}.
     */
    public static <E extends @Nullable Object> Scope bind(
            Pane pane, ListSignal<E> items, Function<? super E, ? extends Node> build) {
        return start(pane, items.<Node>mapEach(checked(build)));
    }

    /** Binds as {@link #bind(Pane, ListSignal, Function)} does, but any list of a control, such as {@code menu.getItems()}. */
    public static <E extends @Nullable Object, N> Scope bind(
            ObservableList<N> children, ListSignal<E> items, Function<? super E, ? extends N> build) {
        return start(children, items.<N>mapEach(checked(build)));
    }

    /** Shows a node for each key, and keeps it when the item is replaced, as in {@link ListSignal#mapByKey}. */
    public static <E extends @Nullable Object> Scope bindByKey(
            Pane pane,
            ListSignal<E> items,
            Function<? super E, ?> key,
            Function<? super Signal<E>, ? extends Node> build) {
        return start(pane, items.<Node>mapByKey(key, checked(build)));
    }

    /** Binds as {@link #bindByKey(Pane, ListSignal, Function, Function)} does, but any list of a control. */
    public static <E extends @Nullable Object, N> Scope bindByKey(
            ObservableList<N> children,
            ListSignal<E> items,
            Function<? super E, ?> key,
            Function<? super Signal<E>, ? extends N> build) {
        return start(children, items.<N>mapByKey(key, checked(build)));
    }

    private static Scope start(Pane pane, ListSignal<? extends Node> built) {
        return ScopedBindings.start(pane.getProperties(), new ChildrenBinder<>(pane, pane.getChildren(), built));
    }

    static <N> Scope start(ObservableList<N> children, ListSignal<? extends N> built) {
        return Scope.of(() -> BindingEffect.start(new ChildrenBinder<>(children, children, built)));
    }

    static <A extends @Nullable Object, N> Function<A, N> checked(Function<? super A, ? extends N> build) {
        Objects.requireNonNull(build, "build");
        return item -> Objects.requireNonNull(build.apply(item), () -> "The child built for " + item + " is null.");
    }
}
