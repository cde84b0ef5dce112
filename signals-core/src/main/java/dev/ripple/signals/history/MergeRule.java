package dev.ripple.signals.history;

import dev.ripple.signals.Scheduler;
import dev.ripple.signals.engine.Hooks;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * When and why edits were recorded, which decides whether the next ones join their step.
 *
 * @param key equal for edits that belong together, or null
 * @param pause how long after the last such edits these may come, or null for any time
 * @param turn the write or batch that made them
 * @param nanos the time, if there is a pause
 */
record MergeRule(@Nullable Object key, @Nullable Duration pause, long turn, long nanos) {
    static MergeRule now(@Nullable Object key, @Nullable Duration pause) {
        long nanos =
                pause == null ? 0 : Scheduler.find().map(Scheduler::nanoTime).orElseGet(System::nanoTime);
        return new MergeRule(key, pause, Hooks.turn(), nanos);
    }

    boolean accepts(MergeRule next) {
        boolean soon =
                next.pause == null || Duration.ofNanos(next.nanos - nanos).compareTo(next.pause) < 0;
        return turn == next.turn || (key != null && key.equals(next.key) && soon);
    }

    MergeRule extendedTo(MergeRule next) {
        return new MergeRule(key, pause, next.turn, next.pause == null ? nanos : next.nanos);
    }
}
