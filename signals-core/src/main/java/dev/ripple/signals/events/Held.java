package dev.ripple.signals.events;

import dev.ripple.signals.Handle;
import dev.ripple.signals.Signal;
import org.jspecify.annotations.Nullable;

/**
 * A signal that follows a stream, read or not, until it or its owner is closed or the stream completes. It then keeps
 * its last value.
 *
 * @param <T> the type of the value, which may be null
 */
public interface Held<T extends @Nullable Object> extends Signal<T>, Handle {
    @Override
    Held<T> named(String name);

    /** Stops following the stream. Closing again does nothing. */
    @Override
    void close();
}
