package dev.ripple.fx.input;

import dev.ripple.signals.Effect;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.event.Event;
import javafx.event.EventDispatchChain;
import javafx.event.EventDispatcher;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The events that are passing through a node, scene or window. It sees them by wrapping the target's dispatcher.
 *
 * <p>JavaFX collects the dispatchers on an event's route before it sends the event. So an event that passes through the
 * wrapper of some generation was fired after that wrapper was installed.
 */
final class Dispatches {
    /** One event on its way through the target. */
    static final class Dispatch {
        final Event event;
        /** The dispatch during which this event was fired, if any. */
        final @Nullable Dispatch outer;

        private final long generation;
        /** Whether a shortcut has run for a copy of this event. */
        boolean ranShortcut;

        private Dispatch(Event event, @Nullable Dispatch outer, long generation) {
            this.event = event;
            this.outer = outer;
            this.generation = generation;
        }
    }

    private final ObjectProperty<EventDispatcher> property;
    private final EventDispatcher wrapped;
    private final List<Consumer<Event>> observers = new CopyOnWriteArrayList<>();
    private long generations;
    private @Nullable Dispatch current;

    private Dispatches(ObjectProperty<EventDispatcher> property) {
        this.property = property;
        wrapped = property.get();
        newGeneration();
    }

    /** Returns null for a target whose dispatcher cannot be replaced, such as a menu item. */
    static @Nullable Dispatches of(EventTarget target) {
        if (target instanceof Node node) {
            return in(node.eventDispatcherProperty());
        }
        if (target instanceof Scene scene) {
            return in(scene.eventDispatcherProperty());
        }
        return target instanceof Window window ? ofWindow(window) : null;
    }

    static Dispatches ofWindow(Window window) {
        return in(window.eventDispatcherProperty());
    }

    private static Dispatches in(ObjectProperty<EventDispatcher> property) {
        return property.get() instanceof Wrapper wrapper ? wrapper.owner : new Dispatches(property);
    }

    /** Installs a new wrapper, and returns its generation. */
    long newGeneration() {
        property.set(new Wrapper(this, ++generations));
        return generations;
    }

    /** Tells whether the event that is passing now was fired after a generation began. */
    boolean firedSince(long generation) {
        return current != null && current.generation >= generation;
    }

    /** Returns the innermost event that is passing now. */
    @Nullable Dispatch current() {
        return current;
    }

    /** Shows {@code observer} each event before a filter or a popup can consume it, until the running scope closes. */
    void observe(Consumer<Event> observer) {
        observers.add(observer);
        Effect.onCleanup(() -> observers.remove(observer));
    }

    private record Wrapper(Dispatches owner, long generation) implements EventDispatcher {
        @Override
        public Event dispatchEvent(Event event, EventDispatchChain tail) {
            Dispatch outer = owner.current;
            owner.current = new Dispatch(event, outer, generation);
            try {
                owner.observers.forEach(observer -> observer.accept(event));
                return owner.wrapped.dispatchEvent(event, tail);
            } finally {
                owner.current = outer;
            }
        }
    }
}
