package dev.ripple.fx.internal.controls;

import dev.ripple.fx.internal.Listening;
import dev.ripple.fx.internal.Values;
import dev.ripple.fx.internal.WeakHost;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.InvalidationListener;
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
    private final ListChangeListener<@Nullable Object> afterItemsChange = change -> settle();
    private final InvalidationListener afterNewItems = property -> settle();
    private final ChangeListener<@Nullable Object> afterNewLimit = (property, old, now) -> settle();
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
        return itemsChanging || hasNewLimit();
    }

    private boolean hasNewLimit() {
        for (int index = 0; index < settled.size(); index++) {
            if (!Values.same(settled.get(index), limits.get(index).getValue())) {
                return true;
            }
        }
        return false;
    }

    private void settle() {
        itemsChanging = false;
        if (hasNewLimit()) {
            leaveItems();
            noteLimits();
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
        }
        noteLimits();
    }

    private void removeListeners() {
        for (ObservableValue<?> limit : limits) {
            limit.removeListener(afterNewLimit);
            limit.removeListener(afterNewItems);
        }
        leaveItems();
    }

    private void noteLimits() {
        for (ObservableValue<?> limit : limits) {
            settled.add(limit.getValue());
            if (limit.getValue() instanceof ObservableList<?> items) {
                items.addListener(weakBefore);
                items.addListener(weakAfter);
            }
        }
    }

    private void leaveItems() {
        for (Object limit : settled) {
            if (limit instanceof ObservableList<?> items) {
                items.removeListener(weakBefore);
                items.removeListener(weakAfter);
            }
        }
        settled.clear();
    }
}
