package dev.ripple.fx.internal.imports;

import dev.ripple.signals.Scheduler;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Looks again and again at an imported value that has thrown. A JavaFX binding that throws stays invalid, and so tells
 * its listeners nothing more until a read succeeds.
 */
final class FailurePoller {
    private static final Duration PAUSE = Duration.ofMillis(50);

    private final Runnable read;
    private final Runnable changed;
    private String failure = "";
    private Scheduler.@Nullable Timer timer;

    FailurePoller(Runnable read, Runnable changed) {
        this.read = read;
        this.changed = changed;
    }

    /**
     * Waits for the value to stop throwing {@code thrown}, if this thread has a scheduler.
     *
     * @param held whether the observable holds the import, in which case the timer must not keep either alive
     */
    void start(RuntimeException thrown, boolean held) {
        failure = thrown.toString();
        stop();
        schedule(held ? new WeakReference<>(this)::get : () -> this);
    }

    private void schedule(Supplier<@Nullable FailurePoller> self) {
        timer = Scheduler.find()
                .map(scheduler -> scheduler.schedule(PAUSE, () -> look(self)))
                .orElse(null);
    }

    private static void look(Supplier<@Nullable FailurePoller> self) {
        FailurePoller alive = self.get();
        if (alive == null) {
            return;
        }
        if (alive.failsAsBefore()) {
            alive.schedule(self);
        } else {
            alive.changed.run();
        }
    }

    private boolean failsAsBefore() {
        try {
            read.run();
            return false;
        } catch (RuntimeException thrown) {
            return thrown.toString().equals(failure);
        }
    }

    void stop() {
        if (timer != null) {
            timer.cancel();
            timer = null;
        }
    }
}
