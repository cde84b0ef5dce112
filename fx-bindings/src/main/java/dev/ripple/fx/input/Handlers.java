package dev.ripple.fx.input;

import dev.ripple.fx.internal.Listening;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventTarget;
import javafx.event.EventType;
import org.jspecify.annotations.Nullable;

/**
 * Adds event handlers as {@link Listening} does, but they hear only events that are fired afterwards. JavaFX also calls
 * a handler for the event during which it was added, so an effect that renews its handler on each event would never end.
 */
final class Handlers {
    /** The event that a handler is working on, for targets that have no {@link Dispatches}. */
    private static final ThreadLocal<@Nullable Event> HANDLING = new ThreadLocal<>();

    private Handlers() {}

    static <E extends Event> void filter(EventTarget target, EventType<E> type, EventHandler<E> filter) {
        Listening.filter(target, type, forLaterEvents(target, filter));
    }

    static <E extends Event> void handle(EventTarget target, EventType<E> type, EventHandler<E> handler) {
        Listening.handle(target, type, forLaterEvents(target, handler));
    }

    @SuppressWarnings("ReferenceEquality")
    private static <E extends Event> EventHandler<E> forLaterEvents(EventTarget target, EventHandler<E> handler) {
        Dispatches dispatches = Dispatches.of(target);
        if (dispatches != null) {
            long generation = dispatches.newGeneration();
            return event -> {
                if (dispatches.firedSince(generation)) {
                    handler.handle(event);
                }
            };
        }
        Event during = HANDLING.get();
        return event -> {
            if (event != during) {
                Event outer = HANDLING.get();
                HANDLING.set(event);
                try {
                    handler.handle(event);
                } finally {
                    HANDLING.set(outer);
                }
            }
        };
    }
}
