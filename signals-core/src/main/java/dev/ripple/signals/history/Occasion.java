package dev.ripple.signals.history;

import dev.ripple.signals.Extensions;
import dev.ripple.signals.Scheduler;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * When and why a step was made, which decides whether the next one merges into it.
 *
 * @param key equal for steps that belong together, or null
 * @param pause how long after the last such step this one may come, or null for any time
 */
record Occasion(@Nullable Object key, @Nullable Duration pause, long turn, long nanos) {
    static Occasion now(@Nullable Object key, @Nullable Duration pause) {
        long nanos = Scheduler.find().map(Scheduler::nanoTime).orElseGet(System::nanoTime);
        return new Occasion(key, pause, Extensions.turn(), nanos);
    }

    boolean goesOnWith(Occasion next) {
        boolean soon =
                next.pause == null || Duration.ofNanos(next.nanos - nanos).compareTo(next.pause) < 0;
        return turn == next.turn || (key != null && key.equals(next.key) && soon);
    }

    Occasion extendedTo(Occasion next) {
        return new Occasion(key, pause, next.turn, next.nanos);
    }
}
