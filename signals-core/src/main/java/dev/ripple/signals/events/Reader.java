package dev.ripple.signals.events;

import dev.ripple.signals.CycleException;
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
    private @Nullable CycleException reported;

    Reader(Feed feed, long cursor, Port<T> port, long[] rank) {
        this.feed = feed;
        this.cursor = cursor;
        this.port = port;
        this.rank = rank;
    }

    boolean isBehind() {
        try {
            return feed.newest().isNewsAfter(cursor);
        } catch (CycleException cycle) {
            return false; // The read is tracked all the same, so the consumer hears when it heals.
        }
    }

    /**
     * Takes over the occurrences since the last call, and returns whether any wait. A reader that is {@code alone} has
     * no order to keep with others, and passes a single one on at once.
     */
    boolean fetch(boolean alone) {
        Occurrence newest;
        try {
            newest = feed.newest();
        } catch (CycleException cycle) {
            report(cycle);
            return false;
        }
        long seen = cursor;
        if (!newest.isNewsAfter(seen)) {
            if (newest.kind == Occurrence.Kind.END) {
                port.complete();
            }
            return false;
        }
        Occurrence oldest = newest.oldestAfter(seen);
        cursor = newest.time;
        if (port.circuit.journal != null) {
            port.circuit.journal.add(() -> cursor = seen);
        }
        if (alone && oldest == newest) {
            pass(newest);
            return false;
        }
        next = oldest;
        last = newest;
        return true;
    }

    /** A feed that is a member of a cycle fails, whatever it catches. To its consumers that is one error. */
    private void report(CycleException cycle) {
        CycleException before = reported;
        if (cycle != before && port.isLive()) {
            reported = cycle;
            port.circuit.onUndo(() -> reported = before);
            port.error(cycle);
        }
    }

    /** Passes one occurrence on, and returns whether more wait. */
    boolean deliver() {
        Occurrence due = next;
        next = due != last && port.isLive() ? due.next : null;
        pass(due);
        return next != null;
    }

    @SuppressWarnings("unchecked") // A feed is only read by ports of its type.
    private void pass(Occurrence due) {
        if (port.isLive()) {
            port.circuit.now = due.time;
            switch (due.kind) {
                case EVENT -> port.emit((T) due.content);
                case ERROR -> port.error((Throwable) due.content);
                case END -> port.complete();
            }
        }
    }

    @Override
    public int compareTo(Reader<?> other) {
        return next.time != other.next.time
                ? Long.compare(next.time, other.next.time)
                : Arrays.compare(rank, other.rank);
    }
}
