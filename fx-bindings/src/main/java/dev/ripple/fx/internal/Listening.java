package dev.ripple.fx.internal;

import dev.ripple.signals.Effect;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventTarget;
import javafx.event.EventType;

/** Adds JavaFX listeners that the running effect or scope removes again. */
public final class Listening {
    private Listening() {}

    /** Sees events on their way down, so also those that a control consumes. */
    public static <E extends Event> void filter(EventTarget target, EventType<E> type, EventHandler<? super E> filter) {
        target.addEventFilter(type, filter);
        Effect.onCleanup(() -> target.removeEventFilter(type, filter));
    }

    /** Sees events on their way up. */
    public static <E extends Event> void handle(
            EventTarget target, EventType<E> type, EventHandler<? super E> handler) {
        target.addEventHandler(type, handler);
        Effect.onCleanup(() -> target.removeEventHandler(type, handler));
    }

    /** Runs {@code action} whenever {@code condition} stops being true. */
    public static void whenLost(ObservableValue<Boolean> condition, Runnable action) {
        ChangeListener<Boolean> listener = (observable, was, is) -> {
            if (Boolean.TRUE.equals(was)) {
                action.run();
            }
        };
        condition.addListener(listener);
        Effect.onCleanup(() -> condition.removeListener(listener));
    }
}
