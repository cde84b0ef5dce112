package dev.ripple.signals.events;

import org.jspecify.annotations.Nullable;

/** Sets up one consumer's copy of a stream's last operator. A stream consists of nothing else. */
@FunctionalInterface
interface Connector<T extends @Nullable Object> {
    void connect(Stage<T> out);
}
