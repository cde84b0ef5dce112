package dev.ripple.fx;

import dev.ripple.signals.IntSignal;

/** Reruns an effect because something happened in JavaFX. Unlike a write, a failed transaction does not take it back. */
final class Trigger {
    private int count;
    private Runnable changed = () -> {};
    private final IntSignal signal = IntSignal.polled(() -> count, listener -> {
                changed = listener;
                return () -> changed = () -> {};
            })
            .named("edits");

    void track() {
        signal.getAsInt();
    }

    void fire() {
        count++;
        changed.run();
    }
}
