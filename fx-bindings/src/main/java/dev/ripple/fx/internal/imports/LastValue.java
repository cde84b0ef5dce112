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
    private final Observable observable;
    private long bits;
    private @Nullable Object object;
    private boolean failed;

    LastValue(Observable observable) {
        this.observable = observable;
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
        if (observable instanceof ObservableNumberValue number) {
            return number instanceof ObservableLongValue
                    ? number.longValue()
                    : Double.doubleToLongBits(number.doubleValue());
        }
        if (observable instanceof Collection<?> items) {
            return items.size();
        }
        return observable instanceof Map<?, ?> entries ? entries.size() : 0;
    }

    private @Nullable Object object() {
        return observable instanceof ObservableValue<?> value && !(value instanceof ObservableNumberValue)
                ? value.getValue()
                : null;
    }
}
