package dev.ripple.fx.motion;

import dev.ripple.fx.internal.FrameClock;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Source;

/** The source behind {@link Motion#frameTime}. */
final class FrameTime implements Source {
    private long nanos;
    private boolean attached;

    long poll() {
        if (!attached) {
            nanos = Scheduler.current().nanoTime();
        }
        return nanos;
    }

    @Override
    public Runnable attach(Runnable changed) {
        Runnable unsubscribe = FrameClock.subscribe(now -> {
            nanos = now;
            changed.run();
        });
        attached = true;
        return () -> {
            attached = false;
            unsubscribe.run();
        };
    }
}
