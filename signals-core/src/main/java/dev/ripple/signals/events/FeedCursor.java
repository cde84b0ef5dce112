package dev.ripple.signals.events;

import dev.ripple.signals.CycleException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A pipeline's position in one feed. Cursors sort by their next occurrence, and then from left to right. */
@SuppressWarnings("NullAway") // Only a cursor that has a next occurrence is compared or delivers.
final class FeedCursor<T extends @Nullable Object> implements Comparable<FeedCursor<?>> {
    final EventFeed feed;
    final Stage<T> stage;

    private final long[] rank;
    private long position;
    private @Nullable Occurrence next;
    private @Nullable Occurrence last;
    private @Nullable CycleException reported;

    FeedCursor(EventFeed feed, long position, Stage<T> stage, long[] rank) {
        this.feed = feed;
        this.position = position;
        this.stage = stage;
        this.rank = rank;
    }

    boolean isBehind() {
        try {
            return feed.newest().isUnreadAfter(position);
        } catch (CycleException cycle) {
            return false; // The read is tracked all the same, so the consumer hears when it heals.
        }
    }

    /**
     * Takes over the occurrences since the last call, and returns whether any wait. A cursor that is {@code alone} has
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
        long seen = position;
        if (!newest.isUnreadAfter(seen)) {
            if (newest.kind == Occurrence.Kind.END) {
                stage.complete();
            }
            return false;
        }
        Occurrence oldest = newest.oldestAfter(seen);
        position = newest.time;
        if (stage.pipeline.undoLog != null) {
            stage.pipeline.undoLog.add(() -> position = seen);
        }
        if (alone && oldest == newest) {
            pass(newest);
            return false;
        }
        next = oldest;
        last = newest;
        return true;
    }

    /** Passes on the failure of a feed that is in a cycle as an error, once for each cycle. */
    private void report(CycleException cycle) {
        CycleException before = reported;
        if (cycle != before && stage.isLive()) {
            reported = cycle;
            stage.pipeline.onUndo(() -> reported = before);
            stage.error(cycle);
        }
    }

    /** Passes one occurrence on, and returns whether more wait. */
    boolean deliver() {
        Occurrence due = next;
        next = due != last && stage.isLive() ? due.next : null;
        pass(due);
        return next != null;
    }

    @SuppressWarnings("unchecked") // A feed is only read by stages of its type.
    private void pass(Occurrence due) {
        if (stage.isLive()) {
            stage.pipeline.now = due.time;
            switch (due.kind) {
                case EVENT -> stage.emit((T) due.content);
                case ERROR -> stage.error((Throwable) due.content);
                case END -> stage.complete();
            }
        }
    }

    @Override
    public int compareTo(FeedCursor<?> other) {
        return next.time != other.next.time
                ? Long.compare(next.time, other.next.time)
                : Arrays.compare(rank, other.rank);
    }
}
