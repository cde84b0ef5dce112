package dev.ripple.signals.time;

import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An event loop's tasks. Adding and closing share a lock, so every task is either refused or run. */
final class TaskQueue {
    private final ArrayDeque<Runnable> tasks = new ArrayDeque<>();
    private volatile boolean closed;

    /** Returns false if the queue is closed. */
    synchronized boolean offer(Runnable task) {
        if (closed) {
            return false;
        }
        tasks.add(task);
        notifyAll();
        return true;
    }

    /** Waits at most {@code nanos} for a task, and may give up sooner. */
    @SuppressWarnings("WaitNotInLoop") // The caller is the loop.
    synchronized @Nullable Runnable poll(long nanos) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (tasks.isEmpty() && !closed) {
            TimeUnit.NANOSECONDS.timedWait(this, nanos);
        }
        return tasks.poll();
    }

    synchronized List<Runnable> takeAll() {
        List<Runnable> all = List.copyOf(tasks);
        tasks.clear();
        return all;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    boolean isClosed() {
        return closed;
    }
}
