package dev.ripple.fx.input;

import dev.ripple.fx.internal.WeakHost;
import dev.ripple.signals.Signal;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;

/** The state of something held down. Unobserved it is idle, since nothing would see the release. */
final class Gesture<T> {
    private T state;
    private Runnable changed = () -> {};

    private Gesture(T idle) {
        state = idle;
    }

    static <A, T> Signal<T> of(WeakHost<A> anchor, T idle, BiConsumer<A, Gesture<T>> wiring) {
        var gesture = new Gesture<>(idle);
        return Signal.polled(gesture::get, changed -> {
            gesture.changed = changed;
            Runnable detach = anchor.attach(subject -> wiring.accept(subject, gesture));
            return () -> {
                detach.run();
                gesture.state = idle;
            };
        });
    }

    static <E> void hold(Gesture<Set<E>> held, E item, boolean down) {
        var next = new LinkedHashSet<>(held.get());
        if (down ? next.add(item) : next.remove(item)) {
            held.set(Collections.unmodifiableSet(next));
        }
    }

    T get() {
        return state;
    }

    void set(T next) {
        state = next;
        changed.run();
    }
}
