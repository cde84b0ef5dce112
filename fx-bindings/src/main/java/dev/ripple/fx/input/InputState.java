package dev.ripple.fx.input;

import dev.ripple.fx.internal.WeakHost;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.event.Event;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The value behind an input signal, which event handlers set while the signal is observed. */
final class InputState<T> {
    private T state;
    private Runnable changed = () -> {};
    /** Holds the listeners that wait for the end of a press. */
    private @Nullable Scope underWay;

    private InputState(T initial) {
        state = initial;
    }

    /** Returns a signal that keeps its last value while it is not observed. */
    static <A, T> Signal<T> lasting(WeakHost<A> host, T initial, BiConsumer<A, InputState<T>> wiring) {
        return new InputState<>(initial).signal(host, wiring, UnaryOperator.identity());
    }

    /** Returns a signal of something held down. Unobserved it is idle, since nothing would see the release. */
    static <A, T> Signal<T> held(WeakHost<A> host, T idle, BiConsumer<A, InputState<T>> wiring) {
        return new InputState<>(idle).signal(host, wiring, last -> idle);
    }

    private <A> Signal<T> signal(WeakHost<A> host, BiConsumer<A, InputState<T>> wiring, UnaryOperator<T> onDetach) {
        return Signal.polled(this::get, listener -> {
            changed = listener;
            Runnable detach = host.attach(subject -> wiring.accept(subject, this));
            return () -> {
                detach.run();
                end();
                state = onDetach.apply(state);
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
