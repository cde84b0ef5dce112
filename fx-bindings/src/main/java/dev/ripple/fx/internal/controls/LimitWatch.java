package dev.ripple.fx.internal.controls;

import dev.ripple.fx.internal.Listening;
import dev.ripple.fx.internal.WeakHost;
import dev.ripple.signals.Extensions;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.collections.WeakListChangeListener;
import javafx.scene.control.Control;
import org.jspecify.annotations.Nullable;

/**
 * Watches the properties that limit a control's value, such as its range or its items. It knows whether the control is
 * in the middle of reacting to one of them, whoever changed that, and reports when the control has finished.
 *
 * <p>A control reacts in its properties' own code and in listeners, some of them its skin's. So a new limit is
 * recognised by comparing, and the end of the reaction by listeners that come after all of those.
 */
@SuppressWarnings("ReferenceEquality")
public final class LimitWatch {
    private final List<? extends ObservableValue<?>> limits;
    private final Runnable onSettled;
    private final List<@Nullable Object> settled = new ArrayList<>();
    private boolean itemsChanging;

    // A list calls all its invalidation listeners before any change listener.
    private final InvalidationListener beforeItemsChange = items -> itemsChanging = true;
    private final ListChangeListener<@Nullable Object> afterItemsChange = change -> settleItems();
    private final InvalidationListener afterNewItems = this::settle;
    private final ChangeListener<@Nullable Object> afterNewLimit = (property, old, now) -> settle(property);
    // The model may hold the list, which therefore must not hold the control.
    private final InvalidationListener weakBefore = new WeakInvalidationListener(beforeItemsChange);
    private final ListChangeListener<@Nullable Object> weakAfter = new WeakListChangeListener<>(afterItemsChange);

    /**
     * Watches until the running scope closes. The control holds the watch.
     *
     * @param control the control, or null if no skin listens to the limits
     * @param limits the properties. Where one holds an {@code ObservableList}, edits of that list count too.
     */
    public LimitWatch(@Nullable Control control, List<? extends ObservableValue<?>> limits, Runnable onSettled) {
        this.limits = limits;
        this.onSettled = onSettled;
        addListeners();
        WeakHost.onCleanup(this, LimitWatch::removeListeners);
        if (control != null) {
            Listening.onChange(control.skinProperty(), () -> {
                removeListeners();
                addListeners();
            });
        }
    }

    /** Tells whether a limit has changed, and the control has not finished reacting. */
    public boolean isChanging() {
        for (int index = 0; index < settled.size(); index++) {
            if (!Extensions.same(settled.get(index), limits.get(index).getValue())) {
                return true;
            }
        }
        return itemsChanging;
    }

    private void settleItems() {
        itemsChanging = false;
        onSettled.run();
    }

    /** Notes one limit only. Another may already read new, although the control has yet to hear of it. */
    private void settle(Observable limit) {
        for (int index = 0; index < settled.size(); index++) {
            if (limits.get(index) == limit) {
                leave(settled.get(index));
                settled.set(index, follow(limits.get(index).getValue()));
            }
        }
        onSettled.run();
    }

    private void addListeners() {
        for (ObservableValue<?> limit : limits) {
            // Change listeners are not told of a new list that equals the old one.
            if (limit.getValue() instanceof Number || limit.getValue() instanceof Boolean) {
                limit.addListener(afterNewLimit);
            } else {
                limit.addListener(afterNewItems);
            }
            settled.add(follow(limit.getValue()));
        }
    }

    private void removeListeners() {
        for (ObservableValue<?> limit : limits) {
            limit.removeListener(afterNewLimit);
            limit.removeListener(afterNewItems);
        }
        settled.forEach(this::leave);
        settled.clear();
    }

    private @Nullable Object follow(@Nullable Object value) {
        if (value instanceof ObservableList<?> items) {
            items.addListener(weakBefore);
            items.addListener(weakAfter);
        }
        return value;
    }

    private void leave(@Nullable Object value) {
        if (value instanceof ObservableList<?> items) {
            items.removeListener(weakBefore);
            items.removeListener(weakAfter);
        }
    }
}
