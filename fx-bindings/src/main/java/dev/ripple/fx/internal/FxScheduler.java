package dev.ripple.fx.internal;

import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signals;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks on the JavaFX thread. Timers wait on a daemon thread, since a {@code Timeline} would ask for a pulse sixty
 * times a second while it waits.
 */
public final class FxScheduler implements Scheduler {
    /** The only one, as there is one JavaFX thread. */
    public static final FxScheduler INSTANCE = new FxScheduler();

    private final ScheduledThreadPoolExecutor alarms = new ScheduledThreadPoolExecutor(1, work -> {
        var thread = new Thread(work, "Ripple timers");
        thread.setDaemon(true);
        return thread;
    });

    private FxScheduler() {
        alarms.setRemoveOnCancelPolicy(true);
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public void execute(Runnable task) {
        Objects.requireNonNull(task, "task");
        Platform.runLater(() -> {
            NestedLoops.check();
            Signals.runIsolated(task);
        });
    }

    @Override
    public Timer schedule(Duration delay, Runnable task) {
        return new Alarm(delay, Objects.requireNonNull(task, "task"));
    }

    private final class Alarm implements Timer {
        private final Future<?> ringing;
        private @Nullable Runnable task;

        Alarm(Duration delay, Runnable task) {
            this.task = task;
            ringing = alarms.schedule(
                    () -> execute(this::fire), TimeUnit.NANOSECONDS.convert(delay), TimeUnit.NANOSECONDS);
        }

        private void fire() {
            Runnable due = task;
            task = null;
            if (due != null) {
                due.run();
            }
        }

        @Override
        public void cancel() {
            task = null; // It may already be in JavaFX's queue.
            ringing.cancel(false);
        }
    }
}
