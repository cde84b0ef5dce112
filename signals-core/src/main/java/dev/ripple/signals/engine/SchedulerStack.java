package dev.ripple.signals.engine;

import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** One graph's stack of schedulers, of which the engine knows only that they run tasks. Other threads look at it when they post. */
public final class SchedulerStack {
    private final @Nullable Thread thread;
    private final Deque<Installed> installed = new ConcurrentLinkedDeque<>();

    /** The toolkit's scheduler or, in a graph that is built to be handed over, the interim one. */
    private volatile @Nullable Executor bottom;

    private boolean bottomIsInterim;

    /** Equal only to itself, as one scheduler may be on the stack twice. */
    private static final class Installed {
        final Executor scheduler;

        Installed(Executor scheduler) {
            this.scheduler = scheduler;
        }
    }

    /** Has a type of its own so that no computed caches it: a scheduler may be installed at any time. */
    public static final class MissingException extends IllegalStateException {
        private static final long serialVersionUID = 1;

        MissingException(String message) {
            super(message);
        }
    }

    SchedulerStack(@Nullable Thread thread) {
        this.thread = thread;
    }

    /** Returns a graph's stack. */
    public static SchedulerStack of(Graph g) {
        return g.confinement.schedulers;
    }

    /** Puts a scheduler on a graph's stack, and returns what takes it off again, wherever it is by then. */
    public static Runnable push(Graph g, Executor scheduler) {
        var entry = new Installed(scheduler);
        of(g).installed.push(entry);
        g.mailbox.reschedule();
        return () -> {
            of(g).installed.remove(entry);
            g.mailbox.reschedule();
        };
    }

    void startWith(Executor interim) {
        bottomIsInterim = true;
        bottom = interim;
    }

    /** Tells whether the scheduler only holds tasks until the graph has been handed over. */
    boolean isInterim(Executor scheduler) {
        return scheduler == bottom && bottomIsInterim;
    }

    /** Returns the scheduler in use, if there is one. */
    public @Nullable Executor find(Vocabulary vocabulary) {
        Installed top = installed.peek();
        if (top != null) {
            return top.scheduler;
        }
        if (bottom == null && thread != null) {
            Executor provided = vocabulary.providedScheduler(thread);
            if (provided != null) {
                bottom = provided;
            }
        }
        return bottom;
    }

    /** Returns the exception for a thread that has no scheduler, and so cannot do what {@code purpose} says. */
    public IllegalStateException missing(String purpose) {
        return new MissingException(
                "Thread '" + Objects.requireNonNull(thread).getName() + "' has no scheduler, so it cannot " + purpose
                        + ". Use the JavaFX thread with fx-bindings, an EventLoop, or in a test VirtualTime.install().");
    }
}
