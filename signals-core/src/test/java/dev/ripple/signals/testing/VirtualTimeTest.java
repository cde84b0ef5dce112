package dev.ripple.signals.testing;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Var;
import dev.ripple.signals.engine.Failures;
import dev.ripple.signals.time.Time;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class VirtualTimeTest extends InVirtualTime {
    private final List<Object> log = new ArrayList<>();

    private Runnable note(String what) {
        return () -> log.add(what + "@" + time.elapsed().toMillis());
    }

    @Test
    void runsTasksThenTimersInOrderEachAtItsOwnTime() {
        time.schedule(ofMillis(20), note("last"));
        time.schedule(ofMillis(10), () -> {
            time.schedule(ofMillis(5), note("chained"));
            time.execute(note("queued"));
        });
        time.schedule(ofMillis(10), note("tied"));
        time.schedule(ofMillis(-10), note("past"));
        time.schedule(ofMillis(1), note("cancelled")).cancel();
        time.execute(note("task"));
        assertThat(log).isEmpty();

        pass(25);

        assertThat(log).containsExactly("task@0", "past@0", "queued@10", "tied@10", "chained@15", "last@20");
        assertThat(time.now()).isEqualTo(Instant.ofEpochMilli(25));
    }

    @Test
    void neverGoesBackOrOverflows() {
        time.advance(ofDays(200 * 365));
        time.schedule(ofDays(200 * 365), note("beyond the end"));
        time.schedule(ofSeconds(Long.MAX_VALUE), note("never"));

        for (Duration bad : List.of(ofNanos(-1), ofDays(200 * 365), ofSeconds(Long.MAX_VALUE))) {
            assertThatIllegalArgumentException().isThrownBy(() -> time.advance(bad));
        }
        time.advance(ofDays(90 * 365));

        assertThat(log).isEmpty();
        assertThat(time.elapsed()).isEqualTo(ofDays(290 * 365));
    }

    @Test
    void aFailingTaskStopsNoOtherAndIsThrownAtTheEnd() {
        for (int i = 0; i < 100; i++) {
            String message = "failure " + i;
            time.schedule(ofMillis(i), () -> {
                throw new IllegalArgumentException(message);
            });
        }
        time.schedule(ofMillis(150), note("after"));

        Throwable thrown = catchThrowable(() -> pass(200));

        assertThat(thrown).hasMessage("failure 0");
        assertThat(thrown.getSuppressed()).hasSize(20);
        assertThat(log).containsExactly("after@150");
        assertThat(time.elapsed()).isEqualTo(ofMillis(200));
    }

    @Test
    @Tag("heavy")
    void anEndlessLoopAtOneMomentIsReported() {
        for (Executor again : List.<Executor>of(time, task -> time.schedule(Duration.ZERO, task))) {
            var looping = new AtomicBoolean(true);
            loop(again, looping);

            assertThatIllegalStateException().isThrownBy(() -> pass(1)).withMessageContaining("stuck");

            looping.set(false);
            pass(1);
        }
    }

    private static void loop(Executor again, AtomicBoolean looping) {
        if (looping.get()) {
            again.execute(() -> loop(again, looping));
        }
    }

    @Test
    @Tag("heavy")
    void aLongRunThatMovesOnIsNoLoop() {
        var ticks = Time.interval(ofMillis(1));
        Effect.of(() -> {
            ticks.getAsLong();
            time.execute(() -> {});
        });

        pass(1_100_000);

        assertThat(ticks.getAsLong()).isEqualTo(1_100_000);
    }

    @Test
    void cannotAdvanceInsideItsOwnTaskOrOnceClosed() {
        time.execute(() -> pass(5));
        assertThatIllegalStateException().isThrownBy(() -> pass(1)).withMessageContaining("inside one of its own");
        assertThat(time.elapsed()).isEqualTo(ofMillis(1));

        time.close();
        assertThatIllegalStateException().isThrownBy(() -> pass(1)).withMessageContaining("closed");
    }

    @Test
    void closingLeavesNoPostForTheNextTest() {
        var value = Var.of(0);
        var seen = Recorder.of(value);
        value.post(1);
        time.schedule(Duration.ZERO, note("timer"));

        time.close();

        assertThat(seen).containsExactly(0, 1);
        assertThat(log).isEmpty();
    }

    @Test
    void otherThreadsMayOnlyQueueTasks() {
        List<Runnable> refused = List.of(
                () -> pass(1),
                () -> time.schedule(Duration.ZERO, note("foreign")),
                time.schedule(ofMillis(1), note("timer"))::cancel,
                time::close);
        assertThat(refused)
                .allSatisfy(use -> assertThat(Elsewhere.failureOf(use))
                        .hasMessageContainingAll(
                                "'worker'", Thread.currentThread().getName(), "execute"));

        Elsewhere.run(() -> time.execute(note("task")));
        pass(1);

        assertThat(log).containsExactly("task@0", "timer@1");
    }

    @Test
    void tasksAreNeitherTrackedNorOwnedByWhoeverAdvances() {
        var value = Var.of(0);
        time.execute(() -> Effect.of(() -> log.add(value.get())));

        Scope.of(() -> pass(0)).close();
        value.set(1);

        assertThat(log).containsExactly(0, 1);
    }

    @Test
    void awaitsRealWorkWhileTimeStandsStill() {
        var value = Var.of(0);
        var seen = Recorder.of(value);
        time.schedule(ofNanos(1), note("timer"));
        var unused = CompletableFuture.runAsync(
                () -> value.post(1), CompletableFuture.delayedExecutor(20, TimeUnit.MILLISECONDS));

        time.await(() -> value.get() == 1);

        assertThat(seen).containsExactly(0, 1);
        assertThatThrownBy(() -> time.await(() -> !log.isEmpty(), ofMillis(10)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("PT0.01S", "only advance can fire: 1");
    }

    @Test
    void aTaskThatThrowsACheckedExceptionStopsNoOther() {
        var ran = new AtomicBoolean();
        time.execute(() -> Failures.rethrow(new IOException("undeclared")));
        time.execute(() -> ran.set(true));

        assertThatThrownBy(() -> time.advance(Duration.ZERO)).hasMessage("undeclared");

        assertThat(ran).isTrue();
    }
}
