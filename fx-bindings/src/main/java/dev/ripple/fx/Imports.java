package dev.ripple.fx;

import dev.ripple.signals.Signal;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Gives each observable one signal, so that all its readers hear of a change together. It holds both weakly, and goes
 * by identity, as lists and list properties are equal by content.
 */
final class Imports {
    private static final Imports VALUES = new Imports();
    /** Apart from the values, as a list property is both a value and a list. */
    static final Imports CONTENTS = new Imports();

    private final Map<Key, WeakReference<Signal<?>>> signals = new HashMap<>();
    private final ReferenceQueue<Observable> collected = new ReferenceQueue<>();

    private Imports() {}

    @SuppressWarnings("unchecked") // An export's signal has the facade's type, or a subtype of it.
    static <T> Signal<T> of(ObservableValue<T> observable) {
        if (observable instanceof Facade<?> facade && facade.listeners() instanceof Export export) {
            return (Signal<T>) export.signal;
        }
        return VALUES.share(observable, () -> (Signal<T>) Import.of(observable));
    }

    /** Tells whether two values are interchangeable. Two observable lists are not, even while they are equal. */
    static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other || (one != null && one.equals(other) && !(one instanceof Observable));
    }

    @SuppressWarnings("unchecked") // An observable is always imported as the same type.
    synchronized <T> Signal<T> share(Observable observable, Supplier<Signal<T>> create) {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            signals.remove(gone);
        }
        var key = new Key(Objects.requireNonNull(observable, "observable"), collected);
        WeakReference<Signal<?>> known = signals.get(key);
        Signal<T> signal = known == null ? null : (Signal<T>) known.get();
        if (signal == null) {
            signal = create.get();
            signals.put(key, new WeakReference<>(signal));
        }
        return signal;
    }

    private static final class Key extends WeakReference<Observable> {
        private final int hash;

        Key(Observable observable, ReferenceQueue<Observable> collected) {
            super(observable, collected);
            hash = System.identityHashCode(observable);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Observable observable = get();
            return this == other || (observable != null && other instanceof Key key && key.refersTo(observable));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
