package dev.ripple.signals;

import dev.ripple.signals.engine.Confinement;
import dev.ripple.signals.engine.SchedulerStack;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A thread's clock and task queue, on which posts, timers and background results arrive. Each thread has a stack of
 * them, and the top one is in use.
 */
public interface Scheduler extends Executor {
    /**
     * Returns this thread's scheduler.
     *
     * @throws IllegalStateException if it has none
     */
    static Scheduler current() {
        return Contract.requireScheduler(Confinement.current());
    }

    /** Returns this thread's scheduler, if it has one. */
    static Optional<Scheduler> find() {
        return Optional.ofNullable(Contract.findScheduler(Confinement.current()));
    }

    /** Makes {@code scheduler}, which must run its tasks on this thread, the current one until the scope is closed. */
    static Scope install(Scheduler scheduler) {
        Objects.requireNonNull(scheduler, "scheduler");
        return Scope.detached(() -> Effect.onCleanup(SchedulerStack.push(Confinement.current(), scheduler)));
    }

    /** Returns a reading in nanoseconds that never goes back. Only differences between readings mean anything. */
    long nanoTime();

    /** Returns the time of day, which may jump when the system's clock is set. */
    default Instant now() {
        return Instant.now();
    }

    /** Queues {@code task} behind those queued before. Any thread may call this, and it never runs the task itself. */
    @Override
    void execute(Runnable task);

    /**
     * Runs {@code task} once {@code delay} has passed, and never before this call returns. A negative delay counts as
     * zero. Only the scheduler's own thread may call this.
     */
    Timer schedule(Duration delay, Runnable task);

    /** A task that waits for its time. */
    @FunctionalInterface
    interface Timer {
        /** Makes sure that the task does not run from now on, and lets go of it. For the scheduler's thread only. */
        void cancel();
    }

    /** A service, found by {@link java.util.ServiceLoader}, that gives a toolkit's thread its scheduler with no set-up. */
    interface Provider {
        /** Returns the scheduler of {@code thread}, or null if that is not the toolkit's. Any thread may call this. */
        @Nullable Scheduler schedulerOf(Thread thread);
    }
}
