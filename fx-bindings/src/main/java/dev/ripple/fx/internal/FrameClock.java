package dev.ripple.fx.internal;

import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signals;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;

/**
 * Calls its subscribers once a frame, as one batch, and exists only while it has any. Frames are JavaFX's pulses, or
 * sixty a second under another scheduler, such as virtual time.
 */
public final class FrameClock {
    private static final Duration FRAME = Duration.ofSeconds(1).dividedBy(60);
    private static final ThreadLocal<Map<Scheduler, FrameClock>> RUNNING =
            ThreadLocal.withInitial(IdentityHashMap::new);

    private final Scheduler scheduler;
    private final Set<LongConsumer> subscribers = new LinkedHashSet<>();
    private Scheduler.Timer ticking;

    private FrameClock(Scheduler scheduler) {
        this.scheduler = scheduler;
        ticking = scheduler == FxScheduler.INSTANCE ? startPulses() : scheduler.schedule(FRAME, this::tickAndRepeat);
    }

    /** Gives {@code subscriber} the scheduler's time in each frame, until the returned action is run. */
    public static Runnable subscribe(LongConsumer subscriber) {
        FrameClock clock = RUNNING.get().computeIfAbsent(Scheduler.current(), FrameClock::new);
        clock.subscribers.add(subscriber);
        return () -> clock.unsubscribe(subscriber);
    }

    private void unsubscribe(LongConsumer subscriber) {
        if (subscribers.remove(subscriber) && subscribers.isEmpty()) {
            ticking.cancel();
            RUNNING.get().remove(scheduler);
        }
    }

    private Scheduler.Timer startPulses() {
        var pulses = new AnimationTimer() {
            @Override
            public void handle(long now) {
                NestedLoops.check();
                try {
                    tick();
                } catch (RuntimeException failure) {
                    Uncaught.report(failure); // Thrown on, it would cost other animations their frame.
                }
            }
        };
        pulses.start();
        return pulses::stop;
    }

    private void tickAndRepeat() {
        ticking = scheduler.schedule(FRAME, this::tickAndRepeat);
        tick();
    }

    private void tick() {
        long now = scheduler.nanoTime();
        Signals.batch(() -> {
            for (LongConsumer subscriber : List.copyOf(subscribers)) {
                if (subscribers.contains(subscriber)) {
                    subscriber.accept(now);
                }
            }
        });
    }
}
