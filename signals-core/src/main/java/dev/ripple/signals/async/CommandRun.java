package dev.ripple.signals.async;

import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.internal.FirstFailure;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** What one run's work and its command share across threads. */
final class CommandRun implements Command.Run {
    final DoubleVar progress = DoubleVar.of(0).named("ripple:reported progress");

    private final List<Runnable> stops = new ArrayList<>();
    private final List<Runnable> finishes = new ArrayList<>();
    private volatile boolean cancelled;
    private @Nullable Scheduler scheduler;

    /** Returns the scheduler that ends this run. The first call must be on the command's thread. */
    Scheduler requireScheduler() {
        if (scheduler == null) {
            scheduler = Scheduler.current();
        }
        return scheduler;
    }

    @Override
    public void progress(double fraction) {
        Futures.report(progress, fraction);
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void onCancel(Runnable stop) {
        add(stops, stop);
        if (cancelled) {
            cancel();
        }
    }

    @Override
    public void onSuccess(Runnable finish) {
        add(finishes, finish);
    }

    void cancel() {
        cancelled = true;
        FirstFailure.runAll(takeAll(stops));
    }

    void succeed() {
        takeAll(finishes).forEach(Runnable::run);
    }

    /** Tells whether {@code failure}, or one of its causes, is only the work's way of obeying a cancel. */
    boolean isAnswerToCancel(Throwable failure) {
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable cause = failure; cancelled && cause != null && seen.add(cause); cause = cause.getCause()) {
            if (cause instanceof CancellationException
                    || cause instanceof InterruptedException
                    || cause instanceof InterruptedIOException
                    || cause instanceof ClosedByInterruptException) {
                return true;
            }
        }
        return false;
    }

    private synchronized void add(List<Runnable> actions, Runnable action) {
        actions.add(Objects.requireNonNull(action, "action"));
    }

    private synchronized List<Runnable> takeAll(List<Runnable> actions) {
        List<Runnable> taken = List.copyOf(actions);
        actions.clear();
        return taken;
    }
}
