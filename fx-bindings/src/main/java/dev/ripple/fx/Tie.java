package dev.ripple.fx;

/**
 * The half of a binding that knows its target, and that the target holds. The other half is a {@link Tether}. Only
 * {@link #read} is tracked.
 */
interface Tie {
    /** Reads the signals, and returns whether the target needs {@link #apply}. */
    boolean read();

    /**
     * Follows the first read. It makes the target hold this and show the value.
     *
     * @param end closes the binding, for a target that lets go of it
     */
    void attach(Runnable end);

    void apply();

    /** Undoes as much of {@link #attach} as has happened, which may be nothing. */
    void detach();
}
