package dev.ripple.demo.gallery;

import dev.ripple.fx.motion.Motion;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;

/** Counts seconds up to a duration that may change at any time. */
final class Timer {
    final DoubleVar duration = DoubleVar.of(15).named("duration");
    final DoubleVar elapsed = DoubleVar.of(0).named("elapsed");
    final BooleanSignal running =
            BooleanSignal.computed(() -> elapsed.get() < duration.get()).named("running");
    final DoubleSignal progress = DoubleSignal.computed(() -> running.get() ? elapsed.get() / duration.get() : 1)
            .named("progress");

    Timer() {
        // The effect owns the watch, so frames are asked for only while the timer runs.
        Effect.of(() -> {
            if (running.get()) {
                Motion.seconds().named("seconds").watch((was, now) -> advance(now - was));
            }
        });
    }

    private void advance(double seconds) {
        elapsed.set(Math.min(elapsed.get() + seconds, duration.get()));
    }

    void reset() {
        elapsed.set(0);
    }
}
