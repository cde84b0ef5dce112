package dev.ripple.fx.input;

import dev.ripple.fx.internal.Listening;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiPredicate;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventTarget;

/**
 * Keeps the set of keys or buttons that are held.
 *
 * @param isUp tells whether an event shows that a key or button is not held any more
 */
record HeldSet<E>(EventTarget target, InputState<Set<E>> held, BiPredicate<Event, E> isUp) {
    /** Empties the set whenever the focus is lost. */
    void clearWhenLost(ObservableValue<Boolean> focus) {
        Listening.whenLost(focus, () -> set(Set.of()));
    }

    void press(E item) {
        if (held.get().isEmpty()) {
            held.begin(target, this::release, () -> {});
        }
        var next = new LinkedHashSet<>(held.get());
        if (next.add(item)) {
            set(next);
        }
    }

    /** Drops whatever the event shows to be up. */
    void release(Event event) {
        var next = new LinkedHashSet<>(held.get());
        if (next.removeIf(item -> isUp.test(event, item))) {
            set(next);
        }
    }

    private void set(Set<E> next) {
        if (next.isEmpty()) {
            held.end();
        }
        held.set(Collections.unmodifiableSet(next));
    }
}
