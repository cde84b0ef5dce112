package dev.ripple.signals.async;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.Elsewhere;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class CommandTest extends InVirtualTime {
    private final List<Object> log = new ArrayList<>();
    private final Server server = new Server();
    private final IOException down = new IOException("down");
    private final Command upload = Command.async(() -> server.load("upload").thenApply(String::trim));

    @Test
    void runsOnlyWhileEveryConditionHolds() {
        var valid = Var.of(false);
        var online = Var.of(true);
        var send = Command.of(() -> log.add("sent")).enabledWhen(valid);
        var enabled = Recorder.of(send.enabled());

        send.run();
        valid.set(true);
        online.set(false);
        send.enabledWhen(online).run();
        assertThat(enabled).containsExactly(false, true, false);

        online.set(true);
        send.run();
        assertThat(log).containsExactly("sent");
    }

    @Test
    void runsOnceAtATime() {
        var running = Recorder.of(upload.running());

        upload.run();
        upload.run();
        assertThat(upload.enabled().get()).isFalse();
        Elsewhere.run(() -> server.answer(0, "done"));
        pass(0);

        assertThat(server.asked).hasSize(1);
        assertThat(running).containsExactly(false, true, false);
        assertThat(upload.progress().get()).isEqualTo(1);
    }

    @Test
    void aPlainActionRunsOutsideAnyBatchAndCannotReenter() {
        var self = new AtomicReference<Command>();
        self.set(Command.of(() -> {
            log.add(Signals.isIdle());
            self.get().run();
        }));

        self.get().run();

        assertThat(log).containsExactly(true);
        assertThat(self.get().enabled().get()).isTrue();
    }

    @Test
    void anEffectThatRunsACommandDependsOnNoneOfIt() {
        var text = Var.of("a");
        var copy = Command.of(() -> log.add(text.get()));
        Effect.of(copy);

        text.set("b");
        copy.run();

        assertThat(log).containsExactly("a", "b");
    }

    @Test
    void aFailureThatNobodyWatchesIsThrown() {
        upload.run();
        server.fail(0, down);
        assertThatThrownBy(() -> pass(0)).isSameAs(down);
        assertThat(upload.error().get()).containsSame(down);

        var broken = Command.of(() -> Integer.parseInt("x"));
        assertThatThrownBy(broken::run).isInstanceOf(NumberFormatException.class);
        assertThat(broken.enabled().get()).isTrue();
    }

    @Test
    void aFailureGoesToTheHandlerOfTheScopeThatMadeTheCommand() {
        var made = new AtomicReference<Command>();
        Scope view = Scope.of(() -> made.set(Command.async(() -> server.load("save"))), log::add);

        made.get().run();
        server.fail(0, down);
        pass(0);
        assertThat(log).containsExactly(down);

        made.get().run();
        view.close();
        assertThat(server.cancelled).isEmpty();
        server.fail(1, down);
        assertThatThrownBy(() -> pass(0)).isSameAs(down);
    }

    @Test
    void anObserverOrAHandlerTakesTheFailureAndTheNextRunClearsIt() {
        try (var errors = Recorder.of(upload.error())) {
            upload.run();
            server.fail(0, down);
            pass(0);
            upload.run();
            assertThat(errors).containsExactly(Optional.empty(), Optional.of(down), Optional.empty());
        }

        upload.onError(failure -> log.add(List.of(failure, upload.running().get())));
        server.fail(1, down);
        pass(0);
        assertThat(log).containsExactly(List.of(down, false));
    }

    @Test
    void everyWayToGoWrongEndsTheRun() {
        List<Command> commands = List.of(
                Command.async(() -> null),
                Command.prepared(time, () -> null),
                Command.blocking(
                        task -> {
                            throw new RejectedExecutionException();
                        },
                        run -> {}),
                Command.blocking(time, run -> run.onSuccess(() -> Integer.parseInt("x"))),
                Command.blocking(time, run -> {
                    throw new InterruptedException("by someone else");
                }));

        commands.forEach(command -> command.onError(log::add).run());
        pass(0);

        assertThat(log).hasSameSizeAs(commands);
        assertThat(commands)
                .allMatch(command ->
                        command.enabled().get() && command.error().get().isPresent());
    }

    @Test
    void cancelledWorkStaysRunningUntilItHasStopped() throws InterruptedException {
        var started = new CountDownLatch(1);
        var mayStop = new Semaphore(0);
        var save = Command.blocking(Loader.daemonThreads(), run -> {
            run.onSuccess(() -> log.add("saved"));
            run.progress(0.25);
            try {
                started.countDown();
                new CountDownLatch(1).await();
            } finally {
                mayStop.acquireUninterruptibly();
            }
        });
        save.run();
        started.await();

        save.cancel();
        pass(0);
        assertThat(List.of(
                        save.running().get(),
                        save.cancelling().get(),
                        save.enabled().get()))
                .containsExactly(true, true, false);
        assertThat(save.progress().get()).isEqualTo(0.25);

        mayStop.release();
        time.await(save.enabled()::get);
        assertThat(save.cancelling().get()).isFalse();
        assertThat(save.error().get()).isEmpty();
        assertThat(save.progress().get()).isZero();
        assertThat(log).isEmpty();
    }

    @Test
    void workThatIsCancelledWhileQueuedNeverStarts() {
        List<Runnable> queue = new ArrayList<>();
        var save = Command.blocking(queue::add, run -> log.add("started"));

        save.run();
        save.cancel();
        pass(0);
        assertThat(save.running().get()).isFalse();

        queue.forEach(Runnable::run);
        assertThat(log).isEmpty();
    }

    @Test
    void aFutureDecidesHowACancelledRunEnds() {
        List<CompletableFuture<String>> calls = new ArrayList<>();
        var send = Command.cancellable(run -> {
                    run.onCancel(() -> log.add("stop"));
                    run.onSuccess(() -> log.add("sent"));
                    calls.add(new CompletableFuture<>());
                    return calls.get(calls.size() - 1);
                })
                .onError(log::add);
        List<Runnable> endings = List.of(
                () -> calls.get(0).cancel(false),
                () -> calls.get(1).complete("too late to stop"),
                () -> calls.get(2).completeExceptionally(down));

        for (Runnable ending : endings) {
            send.run();
            send.cancel();
            send.cancel();
            pass(0);
            assertThat(send.running().get()).isTrue();
            ending.run();
            pass(0);
        }

        assertThat(log).containsExactly("stop", "stop", "sent", "stop", down);
    }

    @Test
    void preparedWorkReadsSignalsFirstAndFinishesInOneStepWithTheRun() {
        var text = Var.of("draft");
        var saved = Var.of("");
        var save = Command.prepared(Loader.daemonThreads(), () -> {
            String snapshot = text.get();
            return run -> run.onSuccess(() -> saved.set(snapshot));
        });
        var seen = Recorder.of(Signal.computed(() -> save.running().get() + ":" + saved.get()));

        save.run();
        text.set("edited meanwhile");
        time.await(save.enabled()::get);

        assertThat(seen).containsExactly("false:", "true:", "false:draft");
    }

    @Test
    void aLateReportDoesNotReachTheNextRun() {
        List<Command.Run> runs = new ArrayList<>();
        var send = Command.cancellable(run -> {
            runs.add(run);
            return server.load("send");
        });
        var progress = Recorder.of(send.progress());
        send.run();
        server.answer(0, "");
        pass(0);

        send.run();
        runs.get(0).progress(0.9);
        runs.get(1).progress(Double.NaN);
        pass(0);

        assertThat(progress).containsExactly(0.0, 1.0, 0.0);
    }

    @Test
    void aRollbackDoesNotHideWorkThatHasStarted() {
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    upload.run();
                    upload.cancel();
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo");

        upload.run();
        assertThat(upload.cancelling().get()).isTrue();
        assertThat(server.asked).hasSize(1);
    }

    @Test
    void aFailingEffectStopsNoRunAndHidesNoFailure() {
        Effect.of(() -> assertThat(upload.running().get()).as("a broken view").isFalse());

        assertThatThrownBy(upload::run).hasMessageContaining("a broken view");
        server.fail(0, down);

        assertThatThrownBy(() -> pass(0)).isSameAs(down);
        assertThat(upload.enabled().get()).isTrue();
    }

    @Test
    void aComputedMayCreateACommandButNotRunOne() {
        var made = Signal.computed(() -> Command.of(() -> log.add("ran")).enabledWhen(() -> true));
        var careless = Signal.computed(() -> {
            upload.run();
            return 0;
        });

        made.get().run();

        assertThat(log).containsExactly("ran");
        assertThatThrownBy(careless::get).isInstanceOf(IllegalStateException.class);
        assertThat(server.asked).isEmpty();
    }

    @Test
    void aCommandBuiltOnAnotherThreadJustWorks() {
        var built = Elsewhere.get(() -> Command.async(() -> server.load("x")).enabledWhen(Var.of(true)));

        built.run();
        server.fail(0, down);

        assertThatThrownBy(() -> pass(0)).isSameAs(down);
    }

    @Test
    void withNoSchedulerBackgroundWorkIsRefusedBeforeItStarts() {
        assertThat(Elsewhere.failureOf(upload)).hasMessageContaining("has no scheduler");
        assertThat(server.asked).isEmpty();
    }
}
