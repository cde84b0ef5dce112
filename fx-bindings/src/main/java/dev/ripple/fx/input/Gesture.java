package dev.ripple.fx.input;

import dev.ripple.fx.internal.WeakHost;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The state of something held down. Unobserved it is idle, since nothing would see the release. */
final class Gesture<T> {
    private T state;
    private Runnable changed = () -> {};
    /** Holds the listeners that wait for the gesture's end. */
    private @Nullable Scope underWay;

    private Gesture(T idle) {
        state = idle;
    }

    static <A, T> Signal<T> of(WeakHost<A> host, T idle, BiConsumer<A, Gesture<T>> wiring) {
        var gesture = new Gesture<>(idle);
        return Signal.polled(gesture::get, changed -> {
            gesture.changed = changed;
            Runnable detach = host.attach(subject -> wiring.accept(subject, gesture));
            return () -> {
                detach.run();
                gesture.end();
                gesture.state = idle;
            };
        });
    }

    T get() {
        return state;
    }

    void set(T next) {
        state = next;
        changed.run();
    }

    /**
     * Shows {@code observer} every event of the target's window until {@link #end}. A release may never reach the target:
     * a popup, a filter or drag-and-drop can take it. What {@code listen} adds lasts as long.
     */
    void begin(EventTarget target, Consumer<Event> observer, Runnable listen) {
        end();
        Scene scene = target instanceof Node node ? node.getScene() : (Scene) target;
        underWay = Scope.detached(() -> {
            for (Window at = scene == null ? null : scene.getWindow(); at != null; at = ownerOf(at)) {
                Dispatches.ofWindow(at).observe(observer);
            }
            listen.run();
        });
    }

    void end() {
        if (underWay != null) {
            underWay.close();
            underWay = null;
        }
    }

    /** A popup's keys arrive at its owner. */
    private static @Nullable Window ownerOf(Window window) {
        return window instanceof PopupWindow popup ? popup.getOwnerWindow() : null;
    }
}
