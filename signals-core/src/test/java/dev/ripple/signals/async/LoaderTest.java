package dev.ripple.signals.async;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ripple.signals.Var;
import dev.ripple.signals.async.LoadState.Failed;
import dev.ripple.signals.async.LoadState.Loading;
import dev.ripple.signals.async.LoadState.Ready;
import dev.ripple.signals.testing.Elsewhere;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Leaks;
import dev.ripple.signals.testing.Recorder;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LoaderTest extends InVirtualTime {
    private final Server server = new Server();
    private final Var<String> key = Var.of("a");
    private final IOException down = new IOException("down");
    private final List<Long> attemptsAt = new ArrayList<>();

    private final Loader<String, String> slow = Loader.of(key, server::load);
    private final Loader<String, String> failing = Loader.of(key, k -> {
        attemptsAt.add(time.elapsed().toMillis());
        return failedFuture(down);
    });

    @Test
    void retriesWithADoublingPauseAndFailsOnlyAtTheEnd() {
        var resource = failing.retry(Retry.backoff(4, ofMillis(100)).cappedAt(ofMillis(500)))
                .start();
        var states = Recorder.of(resource.state());

        pass(10_000);

        assertThat(attemptsAt).containsExactly(0L, 100L, 300L, 700L, 1_200L);
        assertThat(states).containsExactly(new Loading<>(Optional.empty()), new Failed<>(down, Optional.empty()));
    }

    @Test
    void aNewKeyEndsThePauseAndGetsAllItsRetries() {
        failing.retry(Retry.backoff(1, ofMillis(100))).start();
        pass(50);

        key.set("b");
        pass(1_000);

        assertThat(attemptsAt).containsExactly(0L, 50L, 150L);
    }

    @Test
    void retriesOnlyWhatIsWorthItAndNeverAJvmError() {
        var picky = failing.retry(Retry.backoff(3, ofMillis(1)).when(TimeoutException.class::isInstance))
                .start();
        var eager =
                slow.retry(Retry.backoff(3, ofMillis(1))).fallback(e -> "none").start();

        server.fail(0, new LinkageError());
        pass(100);

        assertThat(attemptsAt).hasSize(1);
        assertThat(picky.error().get()).containsSame(down);
        assertThat(eager.error().get()).containsInstanceOf(LinkageError.class);
    }

    @Test
    void aBackOffNeverOverflows() {
        assertThat(Retry.backoff(Integer.MAX_VALUE, ofSeconds(1)).pauseAfter(5_000, down))
                .contains(ofNanos(Long.MAX_VALUE));
    }

    @Test
    void aTimeOutCancelsTheLoadAndIgnoresItsLateAnswer() {
        var resource = slow.timeout(ofSeconds(1)).start();
        pass(999);
        assertThat(resource.loading().get()).isTrue();

        pass(1);
        server.answer(0, "late");
        pass(0);

        assertThat(resource.error().get()).containsInstanceOf(TimeoutException.class);
        assertThat(server.cancelled).containsExactly(0);
    }

    @Test
    void anAnswerEndsTheTimeOut() {
        var resource = slow.timeout(ofSeconds(1)).start();

        server.answer(0, "A");
        pass(0);

        assertThat(resource.value().get()).contains("A");
        assertThat(time.pendingTimers()).isZero();
    }

    @Test
    void aTimeOutBeforeARetryLimitsEachAttemptAndOneAfterItAll() {
        var resource = slow.timeout(ofMillis(100))
                .retry(Retry.backoff(99, Duration.ZERO))
                .timeout(ofMillis(250))
                .start();

        pass(1_000);

        assertThat(server.cancelled).containsExactly(0, 1, 2);
        assertThat(resource.error().get().orElseThrow()).hasMessageContaining("PT0.25S");
    }

    @Test
    void aFallbackStandsInForTheResult() {
        var resource = failing.fallback(Exception::getMessage).start();

        pass(0);

        assertThat(resource.state().get()).isEqualTo(new Ready<>("down"));
    }

    @Test
    void aFallbackOrAPolicyThatThrowsFailsTheLoadWithBothErrors() {
        List<Resource<String>> resources = List.of(
                failing.fallback(e -> "".substring(1)).start(),
                failing.retry((failures, e) -> null).start());

        pass(0);

        assertThat(resources)
                .allSatisfy(resource -> assertThat(resource.error().get().orElseThrow())
                        .isInstanceOf(RuntimeException.class)
                        .hasSuppressedException(down));
    }

    @Test
    void closingLeavesNoTimerEvenFromInsideARetry() {
        Leaks.assertNone(() -> {
            slow.timeout(ofSeconds(9)).start();
            failing.retry(Retry.backoff(3, ofSeconds(1))).start();
            pass(10);
        });

        var self = new AtomicReference<Resource<String>>();
        self.set(failing.retry((failures, e) -> {
                    self.get().close();
                    return Optional.of(ofSeconds(1));
                })
                .start());
        pass(0);
        assertThat(time.pendingTimers()).isZero();
    }

    @Test
    void progressFollowsTheCurrentAttemptOnly() {
        var reporters = new ArrayList<DoubleConsumer>();
        var resource = Loader.withProgress(key, (k, report) -> {
                    reporters.add(report);
                    return server.load(k);
                })
                .retry(Retry.backoff(1, ofMillis(10)))
                .start();
        var progress = Recorder.of(resource.progress());

        Elsewhere.run(() ->
                IntStream.rangeClosed(1, 500).forEach(i -> reporters.get(0).accept(i / 1000.0)));
        assertThat(time.pendingTasks()).isOne();
        pass(0);
        key.set("b");
        reporters.get(0).accept(0.9);
        reporters.get(1).accept(0.2);
        reporters.get(1).accept(Double.NaN);
        pass(0);
        server.fail(1, down);
        pass(10);
        reporters.get(1).accept(0.8);
        reporters.get(2).accept(-3);
        pass(0);
        server.answer(2, "B");
        pass(0);

        assertThat(progress).containsExactly(0.0, 0.5, 0.0, 0.2, 0.0, 1.0);
    }

    @Test
    void senselessSettingsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> slow.timeout(Duration.ZERO));
        assertThatIllegalArgumentException().isThrownBy(() -> Retry.backoff(-1, ofSeconds(1)));
        assertThatIllegalArgumentException().isThrownBy(() -> Retry.backoff(1, ofSeconds(-1)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Retry.backoff(1, ofSeconds(1)).cappedAt(ofSeconds(-1)));
    }
}
