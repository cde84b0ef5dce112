package dev.ripple.signals.history;

import dev.ripple.signals.Handle;

/** A drag or a dialog that is under way. All edits until it ends are one step of its {@link History}. */
public interface Gesture extends Handle {
    /** Ends this gesture, takes back its edits and leaves no step for them. Once it has ended, this does nothing. */
    void cancel();

    /** Ends this gesture and keeps its edits. Once it has ended, this does nothing. */
    @Override
    void close();
}
