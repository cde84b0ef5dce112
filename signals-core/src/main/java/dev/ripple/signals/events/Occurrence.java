package dev.ripple.signals.events;

import dev.ripple.signals.Extensions;
import org.jspecify.annotations.Nullable;

/**
 * An event, an error or an end, in the list of what one source did in this turn. A signal holds the newest, so a
 * rollback shortens the list. Every consumer is an effect or has one, so all have read the list when the turn ends; it
 * is then spent, and refers to nothing.
 */
final class Occurrence {
    enum Kind {
        EVENT,
        ERROR,
        END
    }

    /** A time before every occurrence. */
    static final long DAWN = -1;

    /** The newest occurrence of a source that has had none. */
    static final Occurrence NONE = new Occurrence(DAWN, Kind.EVENT, null);

    static {
        NONE.spent = true;
    }

    final long time;
    final Kind kind;

    @Nullable Object content;

    /** Beyond the newest occurrence, this may lead to one that was rolled back. */
    @Nullable Occurrence next;

    private @Nullable Occurrence previous;
    /** Where the last search from here ended, so that the many switches of one batch do not each walk all of it. */
    private @Nullable Occurrence found;

    private boolean spent;

    private Occurrence(long time, Kind kind, @Nullable Object content) {
        this.time = time;
        this.kind = kind;
        this.content = content;
    }

    static long now() {
        return Extensions.nextStamp();
    }

    static long tick() {
        return Extensions.nextStamp();
    }

    /** Returns a successor, on which the caller must call {@link #spendAfterTurn}. */
    Occurrence then(long time, Kind kind, @Nullable Object content) {
        var successor = new Occurrence(time, kind, content);
        if (!spent) {
            successor.previous = this;
            next = successor;
        }
        return successor;
    }

    boolean isNewsAfter(long cursor) {
        return time > cursor && !spent;
    }

    /** Returns the first occurrence that is later than {@code cursor}, as this one must be. */
    Occurrence oldestAfter(long cursor) {
        if (previous == null) {
            return this;
        }
        Occurrence at = found == null ? this : found;
        while (at.time <= cursor && at.next != null) {
            at = at.next;
        }
        while (at.previous != null && at.previous.time > cursor) {
            at = at.previous;
        }
        found = at;
        return at;
    }

    Occurrence spendAfterTurn() {
        if (previous == null) {
            Extensions.afterTurn(this::spendAll);
        }
        return this;
    }

    private void spendAll() {
        for (Occurrence at = this; at != null; ) {
            Occurrence following = at.next;
            at.spent = true;
            at.content = null;
            at.previous = null;
            at.next = null;
            at.found = null;
            at = following;
        }
    }
}
