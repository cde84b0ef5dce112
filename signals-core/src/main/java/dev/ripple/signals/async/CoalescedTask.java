package dev.ripple.signals.async;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.engine.Cause;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.events.Sink;
import java.util.concurrent.atomic.AtomicBoolean;

/** A task that any thread may ask for, and that is queued at most once at a time. */
final class CoalescedTask {
    private final Scheduler scheduler;
    private final Runnable task;
    private final AtomicBoolean queued = new AtomicBoolean();

    CoalescedTask(Scheduler scheduler, Runnable task) {
        this.scheduler = scheduler;
        this.task = task;
    }

    void request() {
        if (queued.compareAndSet(false, true)) {
            scheduler.execute(Cause.carry(() -> {
                queued.set(false);
                task.run();
            }));
        }
    }

    /** Runs a step of the task. What a listener throws goes to the scheduler, and a later task carries on. */
    void requestIfThrows(Runnable step) {
        try {
            step.run();
        } catch (Throwable failure) {
            request();
            throw failure;
        }
    }

    /** Starts an effect that asks for the task whenever the sink turns ready again. */
    void follow(Sink<?> sink) {
        var wasReady = new AtomicBoolean(true);
        Effect.of(() -> {
                    Hooks.stayOpenOnFailure();
                    boolean ready = sink.isReady();
                    if (!wasReady.getAndSet(ready) && ready) {
                        request();
                    }
                })
                .named("ripple:follower of back-pressure");
    }
}
