package dev.ripple.signals.async;

import java.util.Queue;

/** What becomes of items that a source cannot hold back and the receiver cannot take yet. */
public final class Overflow {
    private enum WhenFull {
        FAIL,
        DROP_NEWEST,
        DROP_OLDEST
    }

    private final int capacity;
    private final WhenFull whenFull;

    private Overflow(int capacity, WhenFull whenFull) {
        if (capacity < 0) {
            throw new IllegalArgumentException("A buffer cannot hold " + capacity + " items. Give zero or more.");
        }
        this.capacity = capacity;
        this.whenFull = whenFull;
    }

    /** Keeps up to {@code capacity} items. One more ends the stream, after those, with an {@link OverflowException}. */
    public static Overflow buffer(int capacity) {
        return new Overflow(capacity, WhenFull.FAIL);
    }

    /** Keeps up to {@code capacity} items, and drops those that come while it is full. */
    public static Overflow dropNewest(int capacity) {
        return new Overflow(capacity, WhenFull.DROP_NEWEST);
    }

    /** Keeps the last {@code capacity} items. */
    public static Overflow dropOldest(int capacity) {
        return new Overflow(capacity, WhenFull.DROP_OLDEST);
    }

    /** Keeps only the last item. */
    public static Overflow latest() {
        return dropOldest(1);
    }

    /** Ends the stream with an {@link OverflowException} as soon as an item would have to wait. */
    public static Overflow error() {
        return buffer(0);
    }

    /**
     * Adds an item that has to wait.
     *
     * @throws OverflowException if there is no room, and dropping is not allowed
     */
    <T> void add(Queue<T> waiting, T item) {
        if (waiting.size() < capacity) {
            waiting.add(item);
        } else if (whenFull == WhenFull.DROP_OLDEST) {
            waiting.add(item);
            waiting.remove();
        } else if (whenFull == WhenFull.FAIL) {
            throw new OverflowException(capacity);
        }
    }
}
