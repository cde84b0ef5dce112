package dev.ripple.fx.lists;

import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.collections.ListSignal;
import java.util.Objects;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a pane's children in step with a list, touching only those that change.
 *
 * <p>The binding takes over all of the pane's children, replaces an earlier one, and removes its nodes when it closes.
 * It lives as long as the pane, or until it or the scope that made it is closed.
 */
public final class Children {
    private Children() {}

    /**
     * Shows a node for each item, and keeps it wherever the item moves. {@code build} runs in a scope that closes when
     * the item leaves, as in {@link ListSignal#mapEach}.
     */
    public static <E extends @Nullable Object> Scope bind(
            Pane pane, ListSignal<E> items, Function<? super E, ? extends Node> build) {
        Objects.requireNonNull(items, "items");
        return new ChildList<E>(pane, build, items::mapEach).start();
    }

    /** Shows a node for each key, and keeps it when the item is replaced, as in {@link ListSignal#mapByKey}. */
    public static <E extends @Nullable Object> Scope bindByKey(
            Pane pane,
            ListSignal<E> items,
            Function<? super E, ?> key,
            Function<? super Signal<E>, ? extends Node> build) {
        return new ChildList<Signal<E>>(pane, build, mapper -> items.mapByKey(key, mapper)).start();
    }
}
