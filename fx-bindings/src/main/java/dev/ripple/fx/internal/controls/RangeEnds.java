package dev.ripple.fx.internal.controls;

import java.util.List;
import javafx.beans.property.Property;
import javafx.scene.control.Slider;
import javafx.scene.control.SpinnerValueFactory;
import org.jspecify.annotations.Nullable;

/** The minimum and maximum of a slider or spinner. If one passes the other, JavaFX sets a bound one, and throws. */
public final class RangeEnds {
    private RangeEnds() {}

    /** Tells whether a property is one end of a range. */
    public static boolean isEnd(Property<?> property) {
        return (property.getBean() instanceof Slider || property.getBean() instanceof SpinnerValueFactory)
                && ("min".equals(property.getName()) || "max".equals(property.getName()));
    }

    /** Moves a spinner's other end, unless that is bound, out of the way of {@code value}. A slider does so itself. */
    @SuppressWarnings("ReferenceEquality")
    public static void makeRoom(Property<?> end, Number value) {
        List<Property<Number>> ends = of(end.getBean());
        if (!ends.isEmpty()) {
            boolean isMin = end == ends.get(0);
            Property<Number> other = ends.get(isMin ? 1 : 0);
            double beyond = value.doubleValue() - other.getValue().doubleValue();
            if (!other.isBound() && (isMin ? beyond > 0 : beyond < 0)) {
                other.setValue(value);
            }
        }
    }

    /** Returns the minimum and maximum of a number spinner's factory, or else nothing. */
    static List<Property<Number>> of(@Nullable Object factory) {
        if (factory instanceof SpinnerValueFactory.IntegerSpinnerValueFactory whole) {
            return List.of(whole.minProperty(), whole.maxProperty());
        }
        return factory instanceof SpinnerValueFactory.DoubleSpinnerValueFactory real
                ? List.of(real.minProperty(), real.maxProperty())
                : List.of();
    }
}
