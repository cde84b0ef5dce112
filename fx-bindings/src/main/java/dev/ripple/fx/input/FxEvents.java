package dev.ripple.fx.input;

import dev.ripple.fx.internal.NestedLoops;
import dev.ripple.signals.Scope;
import dev.ripple.signals.events.Events;
import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.BiConsumer;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventTarget;
import javafx.event.EventType;

/**
 * JavaFX events as streams. A stream has a handler on its target only while it has consumers, and does not keep the
 * target alive. Outside a batch, subscribers run during the dispatch, so they can consume the event. A subscriber
 * that is added during an event does not hear that event.
 */
public final class FxEvents {
    private FxEvents() {}

    /** Returns the events that bubble up to a node, scene, window, menu item or other target, as a handler sees them. */
    public static <E extends Event> Events<E> of(EventTarget target, EventType<E> type) {
        return stream(target, (alive, handler) -> Handlers.handle(alive, type, handler));
    }

    /** Returns the events on their way down, as a filter sees them: before any control can consume them. */
    public static <E extends Event> Events<E> capturing(EventTarget target, EventType<E> type) {
        return stream(target, (alive, filter) -> Handlers.filter(alive, type, filter));
    }

    private static <E extends Event> Events<E> stream(
            EventTarget target, BiConsumer<EventTarget, EventHandler<E>> listen) {
        var weak = new WeakReference<>(Objects.requireNonNull(target, "target"));
        return Events.from(sink -> {
            NestedLoops.watch();
            EventTarget alive = weak.get();
            return alive == null ? () -> {} : Scope.detached(() -> listen.accept(alive, sink::emit))::close;
        });
    }
}
