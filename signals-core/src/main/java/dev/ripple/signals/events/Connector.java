package dev.ripple.signals.events;

import org.jspecify.annotations.Nullable;

/** What a stream is: the way to set up one consumer's copy of its last operator. */
@FunctionalInterface
interface Connector<T extends @Nullable Object> {
    void connect(Stage<T> out);
}
