package dev.ripple.fx.internal;

import dev.ripple.signals.IntSignal;

/**
 * Reruns its readers because something outside the graph has changed. Unlike a write, it is allowed inside a computed,
 * and a failed transaction does not take it back.
 */
public final class Trigger {
    private int count;
    private Runnable changed = () -> {};
    private final IntSignal signal = IntSignal.polled(() -> count, listener -> {
        changed = listener;
        return () -> changed = () -> {};
    });

    /** Makes a trigger that traces call {@code name}. */
    public Trigger(String name) {
        signal.named(name);
    }

    /** Makes the running computed or effect depend on this. */
    public void track() {
        signal.getAsInt();
    }

    /** Tells the readers. */
    public void fire() {
        count++;
        changed.run();
    }
}
