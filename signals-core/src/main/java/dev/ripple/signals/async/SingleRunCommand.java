package dev.ripple.signals.async;

import static java.util.Objects.requireNonNull;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.engine.Cause;
import dev.ripple.signals.engine.Failures;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.internal.FirstFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Command}. Each kind of command is a different {@link Action}. */
final class SingleRunCommand implements Command {
    interface Action {
        /** Starts the work, and returns the future of its end, or null if it has ended already. */
        @Nullable CompletableFuture<?> start(CommandRun run);
    }

    private record Status(
            @Nullable CommandRun run,
            boolean cancelling,
            boolean succeeded,
            @Nullable Throwable error) {
        static final Status IDLE = new Status(null, false, false, null);
    }

    private final Action action;
    private final Thread creator = Thread.currentThread();
    /** Empty. It leads to the handlers of the scope that created this command. */
    private final Scope home = Scope.deferred(() -> {});

    private final List<Supplier<Boolean>> conditions = new ArrayList<>();
    private final IntVar lateConditions = IntVar.of(0).named("ripple:command conditions");
    private final Var<Status> status = Var.of(Status.IDLE).named("ripple:command status");

    private final BooleanSignal running = BooleanSignal.computed(() -> status.get().run != null);
    private final BooleanSignal cancelling = BooleanSignal.computed(() -> status.get().cancelling);
    private final BooleanSignal enabled = BooleanSignal.computed(this::mayRun);
    private final DoubleSignal progress = DoubleSignal.computed(this::currentProgress);
    private final Signal<Optional<Throwable>> error = status.map(now -> Optional.ofNullable(now.error));

    private @Nullable Consumer<? super Throwable> onError;
    private Status latest = Status.IDLE;
    private boolean enabledWasRead;
    private String name = "";

    SingleRunCommand(Action action) {
        this.action = action;
        named("command");
    }

    private boolean mayRun() {
        enabledWasRead = true;
        lateConditions.getAsInt();
        return !running.getAsBoolean() && conditions.stream().allMatch(Supplier::get);
    }

    private double currentProgress() {
        Status now = status.get();
        if (now.run != null) {
            return now.run.progress.getAsDouble();
        }
        return now.succeeded ? 1 : 0;
    }

    @Override
    public void run() {
        if (!enabled.peekAsBoolean()) {
            return;
        }
        var run = new CommandRun();
        try {
            publish(new Status(run, false, false, null));
        } finally {
            // An effect that fails on the new status stops no run. A refused write, as in a computed, does.
            if (status.peek().run == run) {
                Signals.runIsolated(() -> start(run));
            }
        }
    }

    private void start(CommandRun run) {
        Cause cause = Cause.current();
        CompletableFuture<?> future;
        try {
            future = action.start(run);
        } catch (Throwable failure) {
            end(run, failure);
            return;
        }
        if (future == null) {
            end(run, null);
        } else {
            var unused = future.whenComplete((result, failure) -> run.requireScheduler()
                    .execute(() -> cause.run(() -> end(run, failure == null ? null : Futures.unwrap(failure)))));
        }
    }

    private void end(CommandRun run, @Nullable Throwable thrown) {
        List<Throwable> failures = new ArrayList<>(1);
        Consumer<Throwable> fail = failure -> {
            // An observer may close on seeing the error, so look for one first.
            if (onError != null || !error.node().orElseThrow().isObserved()) {
                failures.add(failure);
            }
            publish(new Status(null, false, false, failure));
        };
        Runnable publishEnd = () -> {
            if (thrown == null) {
                succeed(run, fail);
            } else if (run.isAnswerToCancel(thrown)) {
                publish(Status.IDLE);
            } else {
                fail.accept(thrown);
            }
        };
        FirstFailure.runAll(List.of(() -> Signals.batch(publishEnd), () -> failures.forEach(this::report)));
    }

    private void succeed(CommandRun run, Consumer<Throwable> fail) {
        publish(new Status(null, false, true, null));
        try {
            run.succeed();
        } catch (Throwable failure) {
            if (status.peek().run != null) {
                throw failure; // It has started the next run, whose status must stay.
            }
            fail.accept(failure);
        }
    }

    private void report(Throwable failure) {
        if (onError != null) {
            onError.accept(failure);
        } else if (Thread.currentThread() != creator || home.isClosed()) {
            throw Failures.rethrow(failure);
        } else {
            // The failure of an effect's first run goes to its scope's handlers, and else to this caller.
            home.run(() -> Effect.of(() -> Failures.<RuntimeException>rethrow(failure)));
        }
    }

    /** Sets the status, and again after a rollback, which cannot undo the work that the status describes. */
    private void publish(Status next) {
        Signals.batch(() -> {
            status.set(next);
            latest = next;
            Hooks.afterRollback(() -> publish(latest));
        });
    }

    @Override
    public void cancel() {
        CommandRun run = status.peek().run;
        if (run != null) {
            Signals.batch(() -> {
                publish(new Status(run, true, false, null));
                Signals.runIsolated(run::cancel);
            });
        }
    }

    @Override
    public BooleanSignal enabled() {
        return enabled;
    }

    @Override
    public BooleanSignal running() {
        return running;
    }

    @Override
    public BooleanSignal cancelling() {
        return cancelling;
    }

    @Override
    public DoubleSignal progress() {
        return progress;
    }

    @Override
    public Signal<Optional<Throwable>> error() {
        return error;
    }

    @Override
    public Command enabledWhen(Supplier<Boolean> condition) {
        conditions.add(requireNonNull(condition, "condition"));
        if (enabledWasRead) { // Otherwise there is no write, so that a computed can set a command up.
            lateConditions.set(conditions.size());
        }
        return this;
    }

    @Override
    public Command onError(Consumer<? super Throwable> handler) {
        onError = requireNonNull(handler, "handler");
        return this;
    }

    @Override
    public Command named(String name) {
        this.name = requireNonNull(name, "name");
        enabled.named(name + ".enabled");
        running.named(name + ".running");
        cancelling.named(name + ".cancelling");
        progress.named(name + ".progress");
        error.named(name + ".error");
        return this;
    }

    @Override
    public String toString() {
        return name;
    }
}
