package dev.ripple.signals.collections.persistent;

/**
 * Stands in a list's tree for an item that was changed in place. Each such change makes a new wrapper, so a {@link Diff}
 * finds it like any replaced item. Views pass the wrapper on, and unwrap it for users' code.
 */
public final class Refreshed {
    private final Object item;

    /** Wraps an item anew. */
    public Refreshed(Object stored) {
        item = unwrap(stored);
    }

    /** Returns the item behind what a tree stores. */
    public static Object unwrap(Object stored) {
        return stored instanceof Refreshed refreshed ? refreshed.item : stored;
    }
}
