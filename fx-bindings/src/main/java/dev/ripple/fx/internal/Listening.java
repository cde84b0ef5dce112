package dev.ripple.fx.internal;

import java.lang.ref.WeakReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventTarget;
import javafx.event.EventType;
import org.jspecify.annotations.Nullable;

/**
 * Adds JavaFX listeners that the running effect or scope removes again. The cleanups hold nothing strongly, because a
 * model reaches them through any binding in the same scope.
 */
public final class Listening {
    private Listening() {}

    /** Sees events on their way down, so also those that a control consumes. */
    public static <E extends Event> void filter(EventTarget target, EventType<E> type, EventHandler<E> filter) {
        target.addEventFilter(type, filter);
        onCleanup(target, filter, (alive, added) -> alive.removeEventFilter(type, added));
    }

    /** Sees events on their way up. */
    public static <E extends Event> void handle(EventTarget target, EventType<E> type, EventHandler<E> handler) {
        target.addEventHandler(type, handler);
        onCleanup(target, handler, (alive, added) -> alive.removeEventHandler(type, added));
    }

    /** Runs {@code action} whenever {@code condition} stops being true. */
    public static void whenLost(ObservableValue<Boolean> condition, Runnable action) {
        onChange(condition, was -> {
            if (Boolean.TRUE.equals(was)) {
                action.run();
            }
        });
    }

    /** Runs {@code action} after each change of a value, and after the change listeners that it already has. */
    public static void onChange(ObservableValue<?> value, Runnable action) {
        onChange(value, old -> action.run());
    }

    /** Gives {@code action} the old value after each change. */
    public static <T extends @Nullable Object> void onChange(ObservableValue<T> value, Consumer<? super T> action) {
        ChangeListener<T> listener = (observable, old, now) -> action.accept(old);
        value.addListener(listener);
        onCleanup(value, listener, (alive, added) -> alive.removeListener(added));
    }

    private static <T, L> void onCleanup(T target, L listener, BiConsumer<T, L> remove) {
        var weakListener = new WeakReference<>(listener);
        WeakHost.onCleanup(target, alive -> {
            L added = weakListener.get();
            if (added != null) {
                remove.accept(alive, added);
            }
        });
    }
}
