package dev.ripple.signals.events;

import org.jspecify.annotations.Nullable;

/** A piece of an operator's state, which is put back if its pipeline's work is undone. */
final class UndoableRef<S extends @Nullable Object> {
    private final @Nullable UndoLog undoLog;
    private S value;

    UndoableRef(@Nullable UndoLog undoLog, S initial) {
        this.undoLog = undoLog;
        value = initial;
    }

    S get() {
        return value;
    }

    /** Returns the new value. */
    S set(S next) {
        if (undoLog != null) {
            S old = value;
            undoLog.add(() -> value = old);
        }
        value = next;
        return next;
    }
}
