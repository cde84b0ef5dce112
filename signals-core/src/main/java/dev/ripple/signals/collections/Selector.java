package dev.ripple.signals.collections;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.engine.Hooks;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets each of many rows ask whether it is the selected one. Moving the selection costs work for two rows only.
 *
 * @param <K> the type of the keys, which may be null
 */
public final class Selector<K extends @Nullable Object> {
    private final Signal<? extends K> selected;
    private final Function<K, BooleanSignal> isSelected;

    private Selector(Signal<? extends K> selected) {
        this.selected = Objects.requireNonNull(selected, "selected");
        var router = new KeyRouter<K, K>(selected, (old, next) -> Arrays.asList(old, next));
        isSelected = router.family(key ->
                BooleanSignal.computed(() -> Objects.equals(key, router.get())).named("is selected"));
    }

    /** Returns a selector that follows a signal of the selected key. */
    public static <K extends @Nullable Object> Selector<K> of(Signal<? extends K> selected) {
        return new Selector<>(selected);
    }

    /** Returns a signal of whether the selected key equals this one. */
    public BooleanSignal at(K key) {
        return isSelected.apply(key);
    }

    /** Tells whether the selected key equals this one, and makes the running computed or effect depend on that alone. */
    public boolean isSelected(K key) {
        return Hooks.isTracking() ? at(key).getAsBoolean() : Objects.equals(key, selected.peek());
    }
}
