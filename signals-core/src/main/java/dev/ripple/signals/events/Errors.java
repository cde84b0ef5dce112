package dev.ripple.signals.events;

/** Turns a stream's error back into an exception. */
final class Errors {
    private Errors() {}

    /** Throws the error as it is, even a checked one. */
    @SuppressWarnings("unchecked")
    static <X extends Throwable> RuntimeException rethrow(Throwable error) throws X {
        throw (X) error;
    }
}
