package dev.ripple.signals.engine;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Links work that is done later, by a timer, a load or a post, to the moment that asked for it, so that a trace can
 * explain the later writes. While no trace is open, nothing is allocated or recorded.
 */
public final class Cause {
    private static final Cause NONE = new Cause();
    private static final List<Consumer<Cause>> TRACES = new CopyOnWriteArrayList<>();
    private static final ThreadLocal<@Nullable Cause> RUNNING = new ThreadLocal<>();

    private Cause() {}

    /** Returns the cause that stands for this moment on this thread. */
    public static Cause current() {
        if (TRACES.isEmpty()) {
            return NONE;
        }
        var cause = new Cause();
        TRACES.forEach(trace -> trace.accept(cause));
        return cause;
    }

    /** Returns a task that runs {@code task} under the {@linkplain #current current} cause. */
    public static Runnable carry(Runnable task) {
        Cause cause = current();
        return cause == NONE ? task : () -> cause.run(task);
    }

    /** Runs {@code task}, on any thread. A trace puts its writes down to this cause. */
    public void run(Runnable task) {
        if (this == NONE) {
            task.run();
            return;
        }
        Cause outer = RUNNING.get();
        RUNNING.set(this);
        try {
            task.run();
        } finally {
            RUNNING.set(outer);
        }
    }

    /** Returns the cause whose task this thread is running, if any. */
    public static @Nullable Cause running() {
        return RUNNING.get();
    }

    /** Gives {@code trace} each new cause, on the thread that makes it, until the returned action is run. */
    public static Runnable follow(Consumer<Cause> trace) {
        TRACES.add(trace);
        return () -> TRACES.remove(trace);
    }
}
