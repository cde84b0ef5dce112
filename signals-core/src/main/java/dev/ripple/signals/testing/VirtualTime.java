package dev.ripple.signals.testing;

import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Queue;
import java.util.TreeSet;
import java.util.concurrent.LinkedBlockingQueue;

/** A scheduler for tests, whose time stands still and whose tasks wait until {@link #advance} is called. */
public final class VirtualTime implements Scheduler, AutoCloseable {
    private final Queue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final TreeSet<Due> timers =
            new TreeSet<>(Comparator.comparingLong(Due::time).thenComparingLong(Due::sequence));
    private final Scope installation;
    private long time;
    private long scheduled;

    private record Due(long time, long sequence, Runnable task) {}

    private VirtualTime() {
        installation = Scheduler.install(this);
    }

    /** Makes a new virtual time this thread's scheduler, until it is closed. */
    public static VirtualTime install() {
        return new VirtualTime();
    }

    /** Lets {@code duration} pass, and runs all that is posted or falls due, in order. */
    public void advance(Duration duration) {
        long end = time + duration.toNanos();
        while (true) {
            Runnable task = tasks.poll();
            if (task != null) {
                task.run();
            } else if (!timers.isEmpty() && timers.first().time() <= end) {
                Due due = timers.first();
                timers.remove(due);
                time = Math.max(time, due.time());
                due.task().run();
            } else {
                break;
            }
        }
        time = end;
    }

    @Override
    public long nanoTime() {
        return time;
    }

    @Override
    public Instant now() {
        return Instant.EPOCH.plusNanos(time);
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    @Override
    public Timer schedule(Duration delay, Runnable task) {
        var due = new Due(time + delay.toNanos(), scheduled++, task);
        timers.add(due);
        return () -> timers.remove(due);
    }

    /** Puts the thread's previous scheduler back. */
    @Override
    public void close() {
        installation.close();
    }
}
