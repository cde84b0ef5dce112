package dev.ripple.signals.engine;

import org.jspecify.annotations.Nullable;

/** Is told of each step that a graph takes. It may only look. */
@FunctionalInterface
public interface Probe {
    /** A kind of step. The public listener's methods of the same names say what they mean. */
    enum Event {
        WRITING,
        WRITTEN,
        MARKED,
        UNCHANGED,
        /** The detail is the input that changed, if one did. */
        STARTING,
        /** A run has ended with no new result. The detail is its failure, if any. */
        FINISHED,
        /** A run has ended with a new result. The detail is its failure, if any. */
        CHANGED,
        INTERRUPTED,
        /** There is no node. The detail is the list of members. */
        CYCLE_FOUND,
        OPENED,
        /** There is no node. */
        SETTLED
    }

    /** Takes one step. */
    void on(Event event, @Nullable Node node, @Nullable Object detail);
}
