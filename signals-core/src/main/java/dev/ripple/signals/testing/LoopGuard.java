package dev.ripple.signals.testing;

import dev.ripple.signals.internal.FirstFailure;

/** Runs through virtual time's tasks once. It keeps their failures, and detects a loop that never lets time move. */
final class LoopGuard {
    private static final int MOST_REQUEUES = 1_000_000;

    final FirstFailure failures = new FirstFailure();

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
            var stuck = new IllegalStateException(
                    "Virtual time is stuck: a million tasks at one moment each queued another. Look for a task, a post"
                            + " or a timer with no delay that starts itself again.");
            try {
                failures.throwIfAny();
            } catch (Throwable earlier) {
                stuck.initCause(earlier);
            }
            throw stuck;
        }
        queuedMore = false;
    }
}
