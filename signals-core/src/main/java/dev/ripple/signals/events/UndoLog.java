package dev.ripple.signals.events;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * Lets a computed keep mutable state. The computed's value is a mark in this log; when a rollback or a restart
 * leaves it with an older mark, the changes since are undone. Links point forward only, so entries are garbage as soon
 * as no transaction holds an older mark.
 */
final class UndoLog {
    static final class Mark {
        private @Nullable Runnable undo;
        private @Nullable Mark next;
    }

    private Mark last = new Mark();

    Mark mark() {
        return last;
    }

    void add(Runnable undo) {
        last.undo = undo;
        last.next = new Mark();
        last = last.next;
    }

    @SuppressWarnings("NullAway") // A mark that has a next has an undo.
    void rewind(Mark to) {
        if (to == last) {
            return;
        }
        var undos = new ArrayDeque<Runnable>();
        for (Mark at = to; at.next != null; at = at.next) {
            undos.push(at.undo);
        }
        undos.forEach(Runnable::run);
        to.undo = null;
        to.next = null;
        last = to;
    }
}
