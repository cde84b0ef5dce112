package dev.ripple.signals.events;

import dev.ripple.signals.engine.Hooks;
import org.jspecify.annotations.Nullable;

/**
 * An event, an error or an end, in the list of what one source did in this turn. A signal holds the newest, so a
 * rollback shortens the list. Every consumer is an effect or has one, so all have read the list when the turn ends; it
 * is then released, and refers to nothing.
 */
final class Occurrence {
    enum Kind {
        EVENT,
        ERROR,
        END
    }

    /** A time before every occurrence. */
    static final long BEFORE_ALL = -1;

    /** The newest occurrence of a source that has had none. */
    static final Occurrence NONE = new Occurrence(BEFORE_ALL, Kind.EVENT, null);

    static {
        NONE.released = true;
    }

    final long time;
    final Kind kind;

    @Nullable Object content;

    /** The successor. That of the newest occurrence may be one that was rolled back. */
    @Nullable Occurrence next;

    private @Nullable Occurrence previous;
    /** The last result of {@link #oldestAfter}, where the next search starts. It keeps many switches in a batch linear. */
    private @Nullable Occurrence found;

    private boolean released;

    private Occurrence(long time, Kind kind, @Nullable Object content) {
        this.time = time;
        this.kind = kind;
        this.content = content;
    }

    /** Returns a time that is later than all before. */
    static long now() {
        return Hooks.nextStamp();
    }

    /** Returns a successor, on which the caller must call {@link #releaseAfterTurn}. */
    Occurrence then(long time, Kind kind, @Nullable Object content) {
        var successor = new Occurrence(time, kind, content);
        if (!released) {
            successor.previous = this;
            next = successor;
        }
        return successor;
    }

    boolean isUnreadAfter(long position) {
        return time > position && !released;
    }

    /** Returns the first occurrence that is later than {@code position}, as this one must be. */
    Occurrence oldestAfter(long position) {
        if (previous == null) {
            return this;
        }
        Occurrence at = found == null ? this : found;
        while (at.time <= position && at.next != null) {
            at = at.next;
        }
        while (at.previous != null && at.previous.time > position) {
            at = at.previous;
        }
        found = at;
        return at;
    }

    Occurrence releaseAfterTurn() {
        if (previous == null) {
            Hooks.afterTurn(this::release);
        }
        return this;
    }

    /** Prints as its event, which is what a trace shows as an emitter's value. */
    @Override
    public String toString() {
        return kind == Kind.END ? "complete" : released ? "delivered" : String.valueOf(content);
    }

    /** Clears this occurrence and all after it. */
    void release() {
        for (Occurrence at = this; at != null; ) {
            Occurrence following = at.next;
            at.released = true;
            at.content = null;
            at.previous = null;
            at.next = null;
            at.found = null;
            at = following;
        }
    }
}
