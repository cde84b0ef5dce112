package dev.ripple.signals.async;

/** The error that ends a stream whose source outran both the receiver and the buffer between them. */
public final class OverflowException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    OverflowException(int capacity) {
        super("A source that cannot wait got more than " + capacity + " items ahead of its receiver, so the stream has"
                + " ended. Take items faster, or choose an Overflow with more room or one that drops.");
    }
}
