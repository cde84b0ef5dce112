package dev.ripple.signals.events;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One consumer's copy of a stream's operators, fused into the body of a single effect or computed. The engine decides
 * when that runs; the pipeline then passes what its feeds have gained through the operators, oldest first.
 */
final class Pipeline {
    private static final int MAX_OPERATORS = 2_000_000;

    /** Null in an effect, whose work is never undone. */
    final @Nullable UndoLog undoLog;

    /** The time of the occurrence that is being passed on, or at first the consumer's start. */
    long now;

    long ranksGiven;

    private List<FeedCursor<?>> cursors = new ArrayList<>(1);

    /** The only cursor, as most pipelines have just one. Walking the list would add a fifth to each event. */
    private @Nullable FeedCursor<?> sole;

    private boolean hasClosedStages;

    private final PriorityQueue<FeedCursor<?>> due = new PriorityQueue<>(1);
    private final ArrayList<Stage<?>> unwired = new ArrayList<>(1);
    private final ArrayDeque<Runnable> deferred = new ArrayDeque<>(1);

    Pipeline(@Nullable UndoLog undoLog, long start) {
        this.undoLog = undoLog;
        now = start;
    }

    /** Passes on the unread occurrences. It must run untracked, as it calls the operators' functions. */
    void drain() {
        try {
            boolean alone = sole != null && unwired.isEmpty();
            if (sole != null) {
                fetch(sole, alone);
            } else {
                for (int i = 0; i < cursors.size(); i++) {
                    fetch(cursors.get(i), false);
                }
            }
            settle(alone);
            for (FeedCursor<?> cursor = due.poll(); cursor != null; cursor = due.poll()) {
                boolean more;
                do {
                    more = cursor.deliver();
                    settle(true);
                } while (more && due.isEmpty());
                if (more) {
                    due.add(cursor);
                }
            }
        } catch (Throwable interrupted) {
            due.clear();
            unwired.clear();
            deferred.clear();
            throw interrupted;
        }
    }

    /** Makes the running effect or computed depend on the live feeds, and returns whether any has unread occurrences. */
    boolean track() {
        if (hasClosedStages) {
            dropClosed();
        }
        if (sole != null) {
            return sole.isBehind();
        }
        boolean behind = false;
        for (int i = 0; i < cursors.size(); i++) {
            behind |= cursors.get(i).isBehind();
        }
        return behind;
    }

    void collectLogs(Set<EventLog<?>> logs) {
        cursors.forEach(cursor -> cursor.feed.collectLogs(logs));
    }

    void add(FeedCursor<?> cursor) {
        fetch(cursor, false);
        cursors.add(cursor);
        use(cursors);
        onUndo(() -> {
            cursors.remove(cursors.size() - 1);
            use(cursors);
        });
    }

    void onUndo(Runnable undo) {
        if (undoLog != null) {
            undoLog.add(undo);
        }
    }

    void wireSoon(Stage<?> stage) {
        unwired.add(stage);
    }

    void dropClosedSoon() {
        hasClosedStages = true;
    }

    void defer(Runnable step) {
        deferred.add(step);
    }

    private void fetch(FeedCursor<?> cursor, boolean alone) {
        if (cursor.fetch(alone)) {
            due.add(cursor);
        }
    }

    private void settle(boolean underWay) {
        while (!unwired.isEmpty() || !deferred.isEmpty()) {
            if (unwired.isEmpty()) {
                deferred.remove().run();
            } else {
                wire(underWay);
            }
        }
    }

    /** Wires depth first and left to right, with no recursion. Once under way, a failure is the stream's error. */
    private void wire(boolean underWay) {
        var open = new ArrayDeque<Stage<?>>();
        for (int count = 0; !unwired.isEmpty() || !open.isEmpty(); count++) {
            if (count == MAX_OPERATORS) {
                throw new IllegalStateException("This stream has more than " + MAX_OPERATORS + " operators, counting"
                        + " each once for every path through it. Use share() where its paths part.");
            }
            while (!unwired.isEmpty()) {
                open.push(unwired.remove(unwired.size() - 1));
            }
            Stage<?> stage = open.pop();
            try {
                stage.wire();
            } catch (Exception failure) {
                if (!underWay) {
                    throw failure;
                }
                stage.error(failure);
                stage.complete();
            }
        }
    }

    private void dropClosed() {
        List<FeedCursor<?>> before = cursors;
        List<FeedCursor<?>> live = new ArrayList<>(before);
        live.removeIf(cursor -> !cursor.stage.isLive());
        use(live);
        onUndo(() -> use(before));
        hasClosedStages = false;
    }

    private void use(List<FeedCursor<?>> all) {
        cursors = all;
        sole = all.size() == 1 ? all.get(0) : null;
    }
}
