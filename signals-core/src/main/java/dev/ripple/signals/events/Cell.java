package dev.ripple.signals.events;

import org.jspecify.annotations.Nullable;

/** A piece of an operator's state, which is put back if its circuit's work is undone. */
final class Cell<S extends @Nullable Object> {
    private final @Nullable Journal journal;
    private S value;

    Cell(@Nullable Journal journal, S initial) {
        this.journal = journal;
        value = initial;
    }

    S get() {
        return value;
    }

    /** Returns the new value. */
    S set(S next) {
        if (journal != null) {
            S old = value;
            journal.add(() -> value = old);
        }
        value = next;
        return next;
    }
}
