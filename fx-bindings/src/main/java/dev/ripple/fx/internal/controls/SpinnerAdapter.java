package dev.ripple.fx.internal.controls;

import java.util.List;
import java.util.Objects;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.SpinnerValueFactory;
import org.jspecify.annotations.Nullable;

/** For a spinner's value factory, which clamps a number, and picks by index when its items change. */
final class SpinnerAdapter<T> extends RangeAdapter<T> {
    private final SpinnerValueFactory<T> factory;

    SpinnerAdapter(SpinnerValueFactory<T> factory) {
        super(factory.valueProperty(), null, limitsOf(factory));
        this.factory = factory;
    }

    private static List<? extends ObservableValue<?>> limitsOf(SpinnerValueFactory<?> factory) {
        return factory instanceof SpinnerValueFactory.ListSpinnerValueFactory<?> list
                ? List.of(list.itemsProperty())
                : RangeEnds.of(factory);
    }

    /** Each commit parses the text into a new object, even if nothing was typed. A number out of range is about to be clamped. */
    @Override
    public boolean isEdit(@Nullable T before, @Nullable T now) {
        return !isReacting() && !Objects.equals(before, now) && !isOutOfRange(now);
    }

    private boolean isOutOfRange(@Nullable T value) {
        List<Property<Number>> ends = RangeEnds.of(factory);
        return value instanceof Number number
                && !ends.isEmpty()
                && (number.doubleValue() < ends.get(0).getValue().doubleValue()
                        || number.doubleValue() > ends.get(1).getValue().doubleValue());
    }

    /** Leaves out a value that is not among the items, since the factory would add it to them. */
    @Override
    public void show(T value) {
        if (value == null
                || !(factory instanceof SpinnerValueFactory.ListSpinnerValueFactory<T> list)
                || (list.getItems() != null && list.getItems().contains(value))) {
            super.show(value);
        }
    }
}
