package dev.ripple.signals;

/**
 * Something that goes on until it is closed, such as an effect, a scope, a resource or a history. Closing throws no
 * checked exception, and closing again does nothing.
 */
public interface Handle extends AutoCloseable {
    /** Stops this, and closes what it owns. */
    @Override
    void close();
}
