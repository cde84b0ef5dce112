package dev.ripple.signals.collections;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets each of many rows ask whether it is the selected one, so that moving the selection reruns the readers of two rows.
 * The engine still compares once for each row. A {@link SetVar} of selected keys spares even that.
 *
 * @param <K> the type of the keys, which may be null
 */
public final class Selector<K extends @Nullable Object> {
    private final Signal<? extends K> selected;

    private Selector(Signal<? extends K> selected) {
        this.selected = Objects.requireNonNull(selected, "selected");
    }

    /** Returns a selector that follows a signal of the selected key. */
    public static <K extends @Nullable Object> Selector<K> of(Signal<? extends K> selected) {
        return new Selector<>(selected);
    }

    /** Returns a signal of whether the selected key equals this one. */
    public BooleanSignal at(K key) {
        return BooleanSignal.computed(() -> Objects.equals(key, selected.get()));
    }

    /** Tells whether the selected key equals this one, and makes the running computed or effect depend on that alone. */
    public boolean isSelected(K key) {
        return Extensions.isTracking() ? at(key).getAsBoolean() : Objects.equals(key, selected.peek());
    }
}
