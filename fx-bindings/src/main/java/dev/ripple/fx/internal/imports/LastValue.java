package dev.ripple.fx.internal.imports;

import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import javafx.beans.Observable;
import javafx.beans.value.ObservableLongValue;
import javafx.beans.value.ObservableNumberValue;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Remembers an observable's value, or a collection's size, to tell later whether it has changed. It boxes nothing. */
final class LastValue {
    // Sorted out once, as a failing test for an interface takes longer than the rest of a change.
    private final @Nullable ObservableNumberValue number;
    private final boolean isLong;
    private final @Nullable ObservableValue<?> value;
    private final @Nullable Collection<?> items;
    private final @Nullable Map<?, ?> entries;

    private long bits;
    private @Nullable Object object;
    private boolean failed;

    LastValue(Observable observable) {
        number = observable instanceof ObservableNumberValue it ? it : null;
        isLong = observable instanceof ObservableLongValue;
        value = number == null && observable instanceof ObservableValue<?> it ? it : null;
        items = observable instanceof Collection<?> it ? it : null;
        entries = observable instanceof Map<?, ?> it ? it : null;
    }

    /** Reads the observable, which also makes it report its next change. */
    void update() {
        try {
            bits = bits();
            object = object();
            failed = false;
        } catch (RuntimeException failingValue) {
            failed = true; // Whoever reads the value gets it.
        }
    }

    /** Compares by {@code equals}, as JavaFX does before it calls change listeners. A failure is no difference. */
    boolean differs() {
        try {
            return !failed && (bits != bits() || !Objects.equals(object, object()));
        } catch (RuntimeException failingValue) {
            return false;
        }
    }

    private long bits() {
        if (number != null) {
            return isLong ? number.longValue() : Double.doubleToLongBits(number.doubleValue());
        }
        return items != null ? items.size() : entries != null ? entries.size() : 0;
    }

    private @Nullable Object object() {
        return value == null ? null : value.getValue();
    }
}
