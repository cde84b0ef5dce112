package dev.ripple.signals.async;

import static java.util.Objects.requireNonNull;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.Signal;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * An action that the user can ask for, such as Save: one object behind its buttons, menu items and shortcut. It runs
 * once at a time, and its state is signals.
 *
 * <pre>{@code
 * Command delete = Command.of(() -> rows.remove(selected.get())).enabledWhen(() -> selected.get() != null);
 * }</pre>
 *
 * <p>No failure goes unseen. Each is put in {@link #error}, and given to the {@link #onError} handler. With no handler
 * and no observer of {@code error}, it goes to the handler of the scope that created the command, or else is thrown:
 * by {@link #run}, or by the scheduler's task that ends the run.
 *
 * <p>There is nothing to close. A run goes on when the view that started it closes, so that no save is cut short.
 */
public interface Command extends Runnable {
    /** One run of a command, as its work sees it. Any thread may use it. */
    interface Run {
        /** Reports how much is done, from 0 to 1, at any rate. */
        void progress(double fraction);

        /** Tells whether {@link Command#cancel} has asked this run to stop. */
        boolean isCancelled();

        /** Has {@code stop} called by {@link Command#cancel}, or now if that has been called already. */
        void onCancel(Runnable stop);

        /**
         * Has {@code finish} called on the command's thread if the work ends without an exception, in the same batch as
         * {@link Command#running} turns false. Work that succeeds although it was cancelled counts, as it has been done.
         */
        void onSuccess(Runnable finish);
    }

    /** Work that may block and throw. It runs on another thread, so it must not read signals. */
    @FunctionalInterface
    interface Work {
        /** Does the work. */
        void perform(Run run) throws Exception;
    }

    /** Returns a command that calls {@code action}, which may open a modal dialog. It needs no scheduler. */
    static Command of(Runnable action) {
        requireNonNull(action, "action");
        return new SingleRunCommand(run -> {
            action.run();
            return null;
        });
    }

    /**
     * Returns a command that calls {@code start}, and runs until that future completes. {@link #cancel} leaves the future
     * alone, as cancelling one does not stop the work behind it. For work that can be stopped, see {@link #cancellable}.
     */
    static Command async(Supplier<CompletableFuture<?>> start) {
        requireNonNull(start, "start");
        return cancellable(run -> start.get());
    }

    /**
     * Returns a command as {@link #async} does, whose {@code start} can report progress, and says with {@link
     * Run#onCancel} how to stop. The future should complete when the work has stopped.
     */
    static Command cancellable(Function<Run, CompletableFuture<?>> start) {
        requireNonNull(start, "start");
        return new SingleRunCommand(run -> {
            run.requireScheduler();
            return requireNonNull(
                    start.apply(run),
                    "A command's action returned null. Return a future, such as CompletableFuture.completedFuture(null).");
        });
    }

    /**
     * Returns a command that does {@code work} on {@code executor}. {@link #cancel} interrupts it. If the JVM exits
     * while the work is under way and not cancelled, it first waits for it, for up to 30 seconds.
     *
     * @see Loader#daemonThreads
     */
    static Command blocking(Executor executor, Work work) {
        requireNonNull(work, "work");
        return prepared(executor, () -> work);
    }

    /**
     * Returns a {@link #blocking} command whose work needs data from signals. Each run first calls {@code prepare} on the
     * command's thread, which reads them and returns the work.
     */
    static Command prepared(Executor executor, Supplier<Work> prepare) {
        requireNonNull(executor, "executor");
        requireNonNull(prepare, "prepare");
        return cancellable(run -> {
            Work work = requireNonNull(prepare.get(), "A command prepared null. Return the work to do.");
            var ended = new CompletableFuture<Boolean>();
            if (executor == BlockingWork.DAEMONS) {
                UnfinishedRuns.add(run, ended, null); // Another executor might never start the work.
            }
            run.onCancel(BlockingWork.start(executor, ended, () -> {
                UnfinishedRuns.add(run, ended, Thread.currentThread());
                work.perform(run);
                return true;
            }));
            return ended;
        });
    }

    /**
     * Starts a run if this command is {@link #enabled}, and otherwise does nothing. What the action reads is not tracked,
     * and what it creates has no owner.
     */
    @Override
    void run();

    /**
     * Asks the run under way, if any, to stop. The command stays {@link #running} until the work has ended. Ending with a
     * cancellation or an interruption is then no failure.
     */
    void cancel();

    /** Returns whether {@link #run} would start a run: none is under way, and every {@link #enabledWhen} holds. */
    BooleanSignal enabled();

    /** Returns whether a run is under way. */
    BooleanSignal running();

    /** Returns whether a run has been asked to stop, and has not yet ended. */
    BooleanSignal cancelling();

    /** Returns what the run under way last reported, from 0 to 1. Between runs it is 1 after a success, and else 0. */
    DoubleSignal progress();

    /** Returns why the last run failed, if it did. The next run clears it. */
    Signal<Optional<Throwable>> error();

    /** Adds a condition for running, which may read signals, and returns this command. */
    Command enabledWhen(Supplier<Boolean> condition);

    /** Sets what is given each failure, on the command's thread and once the run has ended, and returns this command. */
    Command onError(Consumer<? super Throwable> handler);

    /** Names this command's signals after {@code name}, and returns it. */
    Command named(String name);
}
