package dev.ripple.signals.history;

/** The state of a {@link History} when a save began. */
@FunctionalInterface
public interface SavePoint {
    /**
     * Notes that this state is now the saved one. Edits made since stay unsaved, and undoing them makes the history
     * clean. Call it on the history's thread.
     */
    void markSaved();
}
