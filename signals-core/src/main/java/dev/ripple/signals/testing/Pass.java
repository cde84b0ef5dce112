package dev.ripple.signals.testing;

import dev.ripple.signals.internal.Outcomes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One run through virtual time's tasks. It keeps their failures, and notices a loop that never lets time move. */
final class Pass {
    private static final int MOST_REQUEUES = 1_000_000;
    /** A ticking effect may fail at every tick. */
    private static final int MOST_SUPPRESSED = 20;

    private @Nullable Throwable first;
    private boolean queuedMore;
    private int requeues;

    /** Notes that the running task has queued work for this same moment. */
    void queuedMore() {
        queuedMore = true;
    }

    void movedOn() {
        requeues = 0;
    }

    void ranTask() {
        if (queuedMore && ++requeues > MOST_REQUEUES) {
            throw new IllegalStateException(
                    "Virtual time is stuck: a million tasks at one moment each queued another. Look for a task, a post"
                            + " or a timer with no delay that starts itself again.",
                    first);
        }
        queuedMore = false;
    }

    void failed(Throwable failure) {
        if (first == null) {
            first = failure;
            return;
        }
        var suppressed = Arrays.asList(first.getSuppressed());
        if (failure != first && suppressed.size() < MOST_SUPPRESSED && !suppressed.contains(failure)) {
            first.addSuppressed(failure);
        }
    }

    void throwFailures() {
        if (first != null) {
            throw Outcomes.rethrow(first);
        }
    }
}
