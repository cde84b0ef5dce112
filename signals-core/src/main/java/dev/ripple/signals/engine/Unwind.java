package dev.ripple.signals.engine;

/** Takes interrupted bodies off the Java stack. It has no stack trace and no state, so one instance serves all threads. */
public final class Unwind extends Error {
    private static final long serialVersionUID = 1;

    @SuppressWarnings("StaticAssignmentOfThrowable")
    private static final Unwind INSTANCE = new Unwind();

    private Unwind() {
        super(
                "Ripple is interrupting a computed, and will run it again. This is no failure: let it pass.",
                null,
                false,
                false);
    }

    /** Never returns. Its type lets a caller write {@code throw}. */
    static RuntimeException signal() {
        throw INSTANCE;
    }
}
