package dev.ripple.signals;

/** Has a type of its own so that no computed caches it: a scheduler may be installed at any time. */
final class NoSchedulerException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    NoSchedulerException(String message) {
        super(message);
    }
}
