package dev.ripple.signals;

/** Thrown, before anything changes, when a thread uses a signal, effect or scope of another thread's graph. */
public final class ForeignThreadException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    ForeignThreadException(String action, String subject, String owner) {
        super("Thread '" + Thread.currentThread().getName() + "' cannot " + action + " '" + subject
                + "', which belongs to thread '" + owner
                + "'. Send values to that thread with Var.post, or build a model in the background inside"
                + " Signals.handOver.");
    }
}
