package dev.ripple.fx.internal.imports;

import dev.ripple.signals.Signal;
import javafx.beans.value.ObservableValue;

/** Gives each JavaFX value one signal, so that all its readers hear of a change together. */
public final class Imports {
    private static final WeakIdentityCache<Signal<?>> SIGNALS = new WeakIdentityCache<>();

    private Imports() {}

    /** Returns the signal of a value: the same one for each call. */
    @SuppressWarnings("unchecked") // An export's signal has the facade's type, or a subtype of it.
    public static <T> Signal<T> of(ObservableValue<T> observable) {
        Signal<?> exported = observable instanceof SignalBacked backed ? backed.backingSignal() : null;
        if (exported != null) {
            return (Signal<T>) exported;
        }
        return (Signal<T>) SIGNALS.share(observable, () -> ValueImport.of(observable));
    }
}
