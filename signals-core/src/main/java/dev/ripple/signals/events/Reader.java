package dev.ripple.signals.events;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A circuit's place in one feed. Readers sort by their next occurrence, and then from left to right. */
@SuppressWarnings("NullAway") // Only a reader that has a next occurrence is compared or delivers.
final class Reader<T extends @Nullable Object> implements Comparable<Reader<?>> {
    final Feed feed;
    final Port<T> port;

    private final long[] rank;
    private long cursor;
    private @Nullable Occurrence next;
    private @Nullable Occurrence last;

    Reader(Feed feed, long cursor, Port<T> port, long[] rank) {
        this.feed = feed;
        this.cursor = cursor;
        this.port = port;
        this.rank = rank;
    }

    boolean isBehind() {
        return feed.newest().isNewsAfter(cursor);
    }

    /** Takes over the occurrences since the last call, and returns whether there are any. */
    boolean fetch() {
        Occurrence newest = feed.newest();
        long seen = cursor;
        if (!newest.isNewsAfter(seen)) {
            if (newest.kind == Occurrence.Kind.END) {
                port.complete();
            }
            return false;
        }
        next = newest.oldestAfter(seen);
        last = newest;
        cursor = newest.time;
        if (port.circuit.journal != null) {
            port.circuit.journal.add(() -> cursor = seen);
        }
        return true;
    }

    /** Passes one occurrence on, and returns whether more wait. */
    @SuppressWarnings("unchecked") // A feed is only read by ports of its type.
    boolean deliver() {
        Occurrence due = next;
        boolean live = port.isLive();
        next = live && due != last ? due.next : null;
        if (live) {
            port.circuit.now = due.time;
            switch (due.kind) {
                case EVENT -> port.emit((T) due.content);
                case ERROR -> port.error((Throwable) due.content);
                case END -> port.complete();
            }
        }
        return next != null;
    }

    @Override
    public int compareTo(Reader<?> other) {
        return next.time != other.next.time
                ? Long.compare(next.time, other.next.time)
                : Arrays.compare(rank, other.rank);
    }
}
