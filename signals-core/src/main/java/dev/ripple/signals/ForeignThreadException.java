package dev.ripple.signals;

/** Thrown, before anything changes, when a thread uses a signal, effect or scope of another thread's graph. */
public final class ForeignThreadException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    ForeignThreadException(String action, String subject, Thread owner) {
        super("Thread '" + Thread.currentThread().getName() + "' cannot " + action + " '" + subject
                + "', which belongs to thread '" + owner.getName() + "'. " + remedy(owner));
    }

    private static String remedy(Thread owner) {
        return owner == Thread.currentThread()
                ? "A model inside Signals.handOver has a graph of its own: connect it once that call has returned."
                : "Send values to that thread with Var.post, or build a background model inside Signals.handOver.";
    }
}
