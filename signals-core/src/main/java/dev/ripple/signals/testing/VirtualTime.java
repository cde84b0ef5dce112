package dev.ripple.signals.testing;

import dev.ripple.signals.Handle;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.internal.Timers;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A scheduler for tests, whose time stands still and whose tasks wait until {@link #advance} is called. Any thread may
 * give it tasks; all else is for the thread that installed it.
 */
public final class VirtualTime implements Scheduler, Handle {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    /** A condition may turn true with no task to announce it. */
    private static final long RECHECK_MILLIS = 5;

    private final Thread thread = Thread.currentThread();
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final Timers<Alarm> timers = new Timers<>();
    private final Instant start;
    private final Scope installation;

    private volatile long time;
    private long alarms;
    private @Nullable LoopGuard pass;
    private @Nullable Runnable running;

    /** A timer's task. One that another timer sets, as each tick does, has that timer's serial number. */
    private record Alarm(long serial, Runnable task) implements Runnable {
        @Override
        public void run() {
            task.run();
        }
    }

    private VirtualTime(Instant start) {
        this.start = Objects.requireNonNull(start, "start");
        installation = Scheduler.install(this);
    }

    /** Makes a new virtual time this thread's scheduler, until it is closed. Its time of day starts at the epoch. */
    public static VirtualTime install() {
        return new VirtualTime(Instant.EPOCH);
    }

    /** Installs a virtual time whose time of day starts at {@code start}. */
    public static VirtualTime installAt(Instant start) {
        return new VirtualTime(start);
    }

    /**
     * Lets {@code duration} pass, and runs all that is posted or falls due, in order; tasks come before the timers of
     * the same moment. A task that throws stops no other: the first exception is thrown at the end.
     *
     * @throws IllegalArgumentException if the duration is negative, or would take the total past 292 years
     * @throws IllegalStateException inside one of its own tasks, or if a million tasks at one moment each queue more
     */
    public void advance(Duration duration) {
        long nanos = TimeUnit.NANOSECONDS.convert(duration);
        if (nanos < 0 || nanos >= Long.MAX_VALUE - time) {
            throw new IllegalArgumentException("Virtual time cannot advance by " + duration
                    + ". It only goes forward, and by less than 292 years in all.");
        }
        long end = time + nanos;
        LoopGuard current = beginPass();
        try {
            while (true) {
                Runnable task = tasks.poll();
                if (task == null && timers.nextTime() <= end) {
                    if (timers.nextTime() > time) {
                        time = timers.nextTime();
                        current.movedOn();
                    }
                    task = timers.takeNext();
                }
                if (task == null) {
                    break;
                }
                run(current, task);
            }
            time = end;
        } finally {
            pass = null;
        }
        current.failures.throwIfAny();
    }

    /** Waits for real background work as {@link #await(BooleanSupplier, Duration)} does, for up to 10 seconds. */
    public void await(BooleanSupplier condition) {
        await(condition, PATIENCE);
    }

    /**
     * Runs what other threads send, as it arrives, until {@code condition} is true. Virtual time stands still.
     *
     * @throws AssertionError if that takes longer than {@code patience} in real time, or the thread is interrupted
     */
    public void await(BooleanSupplier condition, Duration patience) {
        long began = System.nanoTime();
        for (advance(Duration.ZERO); !condition.getAsBoolean(); advance(Duration.ZERO)) {
            if (System.nanoTime() - began > TimeUnit.NANOSECONDS.convert(patience)) {
                throw new AssertionError("The condition was still false after " + patience + " of real time. Timers"
                        + " pending, which only advance can fire: " + timers.size() + ".");
            }
            runArrival();
        }
    }

    private void runArrival() {
        LoopGuard current = beginPass();
        try {
            Runnable task = tasks.poll(RECHECK_MILLIS, TimeUnit.MILLISECONDS);
            if (task != null) {
                run(current, task);
            }
        } catch (InterruptedException interrupted) {
            thread.interrupt();
            throw new AssertionError("The wait for background work was interrupted.", interrupted);
        } finally {
            pass = null;
        }
        current.failures.throwIfAny();
    }

    private LoopGuard beginPass() {
        requireOwnThread("advance it");
        if (installation.isClosed()) {
            throw new IllegalStateException("This virtual time is closed, so it cannot advance. Install a new one.");
        }
        if (pass != null) {
            throw new IllegalStateException("Virtual time cannot advance inside one of its own tasks, or an effect that"
                    + " such a task runs. Advance it from the test.");
        }
        pass = new LoopGuard();
        return pass;
    }

    private void run(LoopGuard current, Runnable task) {
        running = task;
        current.failures.run(() -> Signals.runIsolated(task));
        running = null;
        current.ranTask();
    }

    /** Returns the virtual time that has passed since installation. */
    public Duration elapsed() {
        return Duration.ofNanos(time);
    }

    /** Returns how many tasks are queued. */
    public int pendingTasks() {
        return tasks.size();
    }

    /** Returns how many timers have neither fired nor been cancelled. */
    public int pendingTimers() {
        requireOwnThread("count its timers");
        return timers.size();
    }

    /** Returns the serial number of the next timer that no other timer sets. */
    long nextSerial() {
        return alarms;
    }

    /** Describes the pending timers from a serial number on. */
    List<String> timersFrom(long serial) {
        List<String> found = new ArrayList<>();
        timers.forEach((due, alarm) -> {
            if (alarm.serial >= serial) {
                found.add("a timer of " + alarm.task.getClass().getNestHost().getName() + ", due in "
                        + Duration.ofNanos(due - time));
            }
        });
        return found;
    }

    @Override
    public long nanoTime() {
        return time;
    }

    @Override
    public Instant now() {
        return start.plusNanos(time);
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(Objects.requireNonNull(task, "task"));
        if (Thread.currentThread() == thread && pass != null) {
            pass.queuedMore();
        }
    }

    @Override
    public Timer schedule(Duration delay, Runnable task) {
        requireOwnThread("start a timer");
        if (pass != null && delay.compareTo(Duration.ZERO) <= 0) {
            pass.queuedMore();
        }
        long serial = running instanceof Alarm parent ? parent.serial : alarms++;
        Timer timer = timers.add(time, delay, new Alarm(serial, Objects.requireNonNull(task, "task")));
        return () -> {
            requireOwnThread("cancel a timer");
            timer.cancel();
        };
    }

    /**
     * Runs the tasks and posts that are already queued, so that they cannot surface in the next test, drops the timers,
     * and puts the thread's previous scheduler back.
     */
    @Override
    public void close() {
        requireOwnThread("close it");
        var last = new LoopGuard();
        try {
            if (pass == null && !installation.isClosed()) {
                List<Runnable> queued = new ArrayList<>();
                tasks.drainTo(queued);
                queued.forEach(task -> run(last, task));
            }
        } finally {
            installation.close();
            tasks.clear();
            timers.clear();
        }
        last.failures.throwIfAny();
    }

    private void requireOwnThread(String action) {
        if (Thread.currentThread() != thread) {
            throw new IllegalStateException("This virtual time belongs to thread '" + thread.getName()
                    + "', so thread '" + Thread.currentThread().getName() + "' cannot " + action
                    + ". Send it a task with execute.");
        }
    }
}
