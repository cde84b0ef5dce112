package dev.ripple.signals;

/** Thrown, before anything changes, when a thread uses a signal, effect or scope of another thread's graph. */
public final class ForeignThreadException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    ForeignThreadException(String message) {
        super(message);
    }
}
