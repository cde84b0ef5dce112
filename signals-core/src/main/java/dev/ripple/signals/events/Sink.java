package dev.ripple.signals.events;

import org.jspecify.annotations.Nullable;

/**
 * Where events go: any number of events and errors, and then at most one completion.
 *
 * @param <T> the type of the events, which may be null
 */
public interface Sink<T extends @Nullable Object> {
    /** Takes an event. */
    void emit(T event);

    /** Takes an error in the place of an event. The stream goes on. */
    void error(Throwable error);

    /** Takes the end of the stream. */
    void complete();

    /**
     * Tells whether more events are welcome. Sources that can wait, such as a publisher, do so while any sink
     * downstream says no; the others emit regardless. The answer must come from signals, so that it can be followed.
     */
    default boolean isReady() {
        return true;
    }
}
