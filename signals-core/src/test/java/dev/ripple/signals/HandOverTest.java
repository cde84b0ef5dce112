package dev.ripple.signals;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.async.Loader;
import dev.ripple.signals.async.Retry;
import dev.ripple.signals.testing.Elsewhere;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.testing.SteppedScheduler;
import dev.ripple.signals.time.EventLoop;
import dev.ripple.signals.time.Time;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class HandOverTest extends InVirtualTime {
    private final Var<Integer> input = Var.of(1).named("input");

    private static <T> T builtElsewhere(Supplier<T> build) {
        return Elsewhere.get(() -> Signals.handOver(build));
    }

    private static <S extends Signal<?>> S evaluated(S signal) {
        signal.get();
        return signal;
    }

    @Test
    @Tag("heavy")
    void aMillionNodesArriveEvaluatedAndCanThenReadThisThreadsSignals() {
        var runs = new AtomicInteger();
        IntSignal end = builtElsewhere(() -> {
            IntSignal last = IntSignal.computed(input::get);
            for (int i = 0; i < 1_000_000; i++) {
                IntSignal previous = last;
                last = evaluated(IntSignal.computed(() -> {
                    runs.incrementAndGet();
                    return previous.getAsInt() + 1;
                }));
            }
            return last;
        });
        var local = Var.of(10);
        Effect.of(local::get);

        var seen = Recorder.of(end);
        assertThat(runs).hasValue(1_000_000);
        input.define(local::get);
        local.set(20);

        assertThat(seen).containsExactly(1_000_001, 1_000_010, 1_000_020);
    }

    @Test
    void unobservedResultsStayTrueWhicheverThreadHasWrittenMore() {
        for (int writes : List.of(0, 100_000)) {
            var source = Var.of(0);
            var doubled = builtElsewhere(() -> {
                var result = evaluated(source.map(x -> x * 2));
                IntStream.range(0, writes).forEach(i -> source.set(result.get() % 7 + i));
                source.set(21);
                return result;
            });

            assertThat(doubled.map(x -> x + input.get()).get()).isEqualTo(43);
            source.set(1);
            assertThat(doubled.get()).isEqualTo(2);
        }
    }

    @Test
    void effectsAndScopesMoveWithTheModel() {
        var threads = new ArrayList<Thread>();
        var local = Var.of(0);
        Effect.of(local::get);
        Scope scope = builtElsewhere(() -> Scope.of(() -> Effect.of(() -> {
            threads.add(Thread.currentThread());
            if (input.get() > 1) {
                local.get();
            }
        })));

        input.set(2);
        local.set(1);
        scope.close();
        local.set(2);

        assertThat(threads.remove(0).getName()).isEqualTo("worker");
        assertThat(threads).containsExactly(Thread.currentThread(), Thread.currentThread());
    }

    @Test
    void theFirstThreadToUseItTakesAll() {
        var doubled = builtElsewhere(() -> evaluated(input.map(x -> x * 2)));

        input.set(2);

        assertThat(Elsewhere.failureOf(doubled::get))
                .isInstanceOf(ForeignThreadException.class)
                .hasMessageContaining(Thread.currentThread().getName());
        assertThat(doubled.get()).isEqualTo(4);
    }

    @Test
    void whileItIsBuiltTheModelIsCutOffFromOtherGraphs() {
        var local = Var.of(0);
        var seen = Recorder.of(local);

        Signals.handOver(() -> {
            Effect.of(input::get);
            assertThat(Elsewhere.failureOf(input::get)).isInstanceOf(ForeignThreadException.class);
            assertThatThrownBy(local::get).hasMessageContaining("connect it once that call has returned");
            local.post(1);
            return input;
        });
        pass(0);

        assertThat(seen).containsExactly(0, 1);
    }

    @Test
    void aFailedBuildLeavesTheThreadAsItWas() {
        var seen = Recorder.of(input);

        assertThatThrownBy(() -> Signals.handOver(() -> List.of().get(0)))
                .isInstanceOf(IndexOutOfBoundsException.class);
        input.set(2);

        assertThat(seen).containsExactly(1, 2);
        assertThat(Scheduler.current()).isSameAs(time);
    }

    @Test
    void postsWaitForTheNewThreadAndKeepTheirOrder() {
        var seen = builtElsewhere(() -> {
            var recorder = Recorder.of(input);
            input.post(2);
            return recorder;
        });
        Elsewhere.run(() -> input.postUpdate(x -> x * 10));
        pass(0);
        assertThat(seen).containsExactly(1);

        input.get();
        Elsewhere.run(() -> input.postUpdate(x -> x + 3));
        pass(0);

        assertThat(seen).containsExactly(1, 23);
    }

    @Test
    void noPostIsLostToAMoveThatHappensMeanwhile() {
        for (int round = 0; round < 100; round++) {
            var count = Var.of(0);
            var latest = Var.of(0);
            var both = builtElsewhere(() -> evaluated(Signal.computed(() -> count.get() + "/" + latest.get())));
            var underWay = new CompletableFuture<Integer>();
            var writer = CompletableFuture.runAsync(() -> IntStream.rangeClosed(1, 2_000)
                    .forEach(i -> {
                        count.postUpdate(n -> n + 1);
                        latest.post(i);
                        underWay.complete(i);
                    }));

            underWay.join();
            both.get();
            time.await(writer::isDone);
            pass(0);

            assertThat(both.get()).isEqualTo("2000/2000");
        }
    }

    @Test
    void timersWaitAndThenRunOnTheNewThreadsClock() {
        var model = builtElsewhere(() -> {
            var ticks = Time.interval(ofSeconds(1));
            var elapsed = Time.elapsed(ofSeconds(1));
            var settled = Time.debounce(input, ofMillis(1_500));
            var recorder = Recorder.of(Signal.computed(() -> ticks.get() + " " + settled.get()));
            Effect.of(elapsed::get);
            input.set(2);
            return Map.entry(recorder, elapsed);
        });
        pass(60_000);

        input.get();
        pass(999);
        assertThat(model.getKey()).containsExactly("0 1");
        pass(1_001);

        assertThat(model.getKey()).containsExactly("0 1", "1 1", "1 2", "2 2");
        assertThat(model.getValue().get()).isEqualTo(ofSeconds(2));
    }

    @Test
    void aTimerThatIsClosedOnArrivalNeverStarts() {
        builtElsewhere(() -> Effect.of(Time.interval(ofSeconds(1))::get)).close();

        pass(0);

        assertThat(time.pendingTimers()).isZero();
    }

    @Test
    void resourcesFinishRetryAndReloadOnTheNewThread() {
        var attempts = new AtomicInteger();
        var resource = builtElsewhere(() -> Loader.<Integer, Integer>of(
                        input,
                        key -> attempts.incrementAndGet() == 1
                                ? failedFuture(new IOException())
                                : completedFuture(-key))
                .timeout(ofSeconds(5))
                .retry(Retry.backoff(1, ofSeconds(1)))
                .start());

        var values = Recorder.of(resource.value());
        pass(1_000);
        input.set(2);
        pass(0);

        assertThat(values).containsExactly(Optional.empty(), Optional.of(-1), Optional.of(-2));
        assertThat(time.pendingTimers()).isZero();
    }

    @Test
    void aModelMayBeHandedOverInStages() {
        var sum = builtElsewhere(() -> {
            var ticks = builtElsewhere(() -> {
                var interval = Time.interval(ofSeconds(1));
                Effect.of(interval::get);
                return interval;
            });
            return evaluated(ticks.map(count -> count + input.get()));
        });

        var seen = Recorder.of(sum);
        pass(2_000);

        assertThat(seen).containsExactly(1L, 2L, 3L);
    }

    @Test
    void aNewThreadWithNoSchedulerCanUseTheModelButNotItsTime() {
        var doubled = builtElsewhere(() -> {
            Effect.of(Time.debounce(input, ofSeconds(1))::get);
            return evaluated(input.map(x -> x * 2));
        });

        Elsewhere.run(() -> {
            assertThat(doubled.get()).isEqualTo(2);
            assertThatIllegalStateException().isThrownBy(() -> input.post(2)).withMessageContaining("no scheduler");
            assertThatIllegalStateException().isThrownBy(() -> input.set(2)).withMessageContaining("no scheduler");
        });
    }

    @Test
    void theThreadThatRunsAModelsOwnSchedulerTakesItOverAndAppliesItsPosts() {
        var scheduler = new SteppedScheduler(() -> 0);
        var value = Var.of(0);
        var seen = new ArrayList<Integer>();
        Signals.handOver(() -> {
            Scheduler.install(scheduler);
            return Effect.of(() -> seen.add(value.get()));
        });
        value.post(1);

        Elsewhere.run(scheduler::step);

        assertThat(seen).containsExactly(0, 1);
    }

    @Test
    void aBatchOfPostsStaysWholeIfTheModelMovesWhileItIsSent() {
        var tens = Var.of(0);
        var ones = Var.of(0);
        var sums = new ArrayList<Integer>();
        Signals.handOver(() -> Effect.of(() -> sums.add(tens.get() * 10 + ones.get())));
        try (var owner = EventLoop.start("owner")) {
            Runnable catchUp =
                    () -> CompletableFuture.runAsync(tens::get, owner).join();
            // Its scheduler holds the sender up between two shares.
            Var<Integer> third = Elsewhere.get(() -> {
                Scheduler.install(new Scheduler() {
                    @Override
                    public void execute(Runnable task) {
                        catchUp.run();
                    }

                    @Override
                    public long nanoTime() {
                        return 0;
                    }

                    @Override
                    public Timer schedule(Duration delay, Runnable task) {
                        return () -> {};
                    }
                });
                var joined = Var.of(0);
                Effect.of(joined::get);
                return joined;
            });

            Signals.batch(() -> {
                tens.post(1);
                third.post(1);
                ones.post(1);
            });
        }

        assertThat(sums).containsExactly(0, 11);
    }
}
