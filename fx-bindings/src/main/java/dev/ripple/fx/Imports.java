package dev.ripple.fx;

import dev.ripple.signals.Signal;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Gives each JavaFX value one signal, so that all its readers hear of a change together. */
final class Imports {
    private static final PerObservable<Signal<?>> SIGNALS = new PerObservable<>();

    private Imports() {}

    @SuppressWarnings("unchecked") // An export's signal has the facade's type, or a subtype of it.
    static <T> Signal<T> of(ObservableValue<T> observable) {
        if (observable instanceof Facade<?> facade && facade.listeners() instanceof Export export) {
            return (Signal<T>) export.signal;
        }
        return (Signal<T>) SIGNALS.share(observable, () -> Import.of(observable));
    }

    /** Tells whether two values are interchangeable. Two observable lists are not, even while they are equal. */
    static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other || (one != null && one.equals(other) && !(one instanceof Observable));
    }
}
