package dev.ripple.signals.events;

import org.jspecify.annotations.Nullable;

/** What a stream is: the way to set up one consumer's copy of its last operator. */
@FunctionalInterface
interface Wiring<T extends @Nullable Object> {
    void connect(Port<T> out);
}
