package dev.ripple.signals;

/**
 * Reruns its readers because something outside the graph has changed, such as a cache or a mutable object. Unlike a
 * write, firing is allowed inside a computed, and a failed transaction does not take it back.
 *
 * <pre>{@code
 * var edited = Trigger.create();
 * var length = Signal.computed(() -> {
 *     edited.track();
 *     return buffer.length();
 * });
 * buffer.append("text");
 * edited.fire();
 * }</pre>
 */
public final class Trigger {
    private long count;
    private Runnable changed = () -> {};
    final LongSignal signal = LongSignal.polled(() -> count, listener -> {
        changed = listener;
        return () -> changed = () -> {};
    });

    private Trigger() {}

    /** Returns a new trigger. */
    public static Trigger create() {
        return new Trigger().named("trigger");
    }

    /** Gives this trigger the name that messages and traces use, and returns it. */
    public Trigger named(String name) {
        signal.named(name);
        return this;
    }

    /** Makes the running computed or effect depend on this trigger. */
    public void track() {
        signal.getAsLong();
    }

    /** Reruns the readers, as a write to a Var that they read would. */
    public void fire() {
        count++;
        changed.run();
    }

    @Override
    public String toString() {
        return signal.name();
    }
}
