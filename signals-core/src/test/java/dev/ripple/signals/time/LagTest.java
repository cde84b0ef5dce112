package dev.ripple.signals.time;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.engine.Invariants;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Leaks;
import dev.ripple.signals.testing.Recorder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LagTest extends InVirtualTime {
    private static final Duration WAIT = ofMillis(100);

    private final Var<Integer> source = Var.of(0);

    private List<Signal<Integer>> allThree(Signal<Integer> of) {
        return List.of(Time.debounce(of, WAIT), Time.throttle(of, WAIT), Time.delay(of, WAIT));
    }

    @Test
    void aDebounceWaitsForQuiet() {
        var seen = Recorder.of(Time.debounce(source, WAIT));
        source.set(1);
        pass(99);
        source.set(2);
        pass(99);
        assertThat(seen).containsExactly(0);

        pass(1);

        assertThat(seen).containsExactly(0, 2);
    }

    @Test
    void aDebounceHoldsInsideABatchAndIgnoresAChangeThatIsTakenBack() {
        var debounced = Time.debounce(source, WAIT);
        var seen = Recorder.of(debounced);

        Signals.batch(() -> {
            source.set(1);
            assertThat(debounced.get()).isZero();
        });
        source.set(0);
        pass(500);

        assertThat(seen).containsExactly(0);
    }

    @Test
    void aWriteByTheFirstObserverWaitsToo() {
        var debounced = Time.debounce(source, WAIT);
        Effect.of(() -> {
            debounced.get();
            source.set(1);
        });
        assertThat(debounced.get()).isZero();

        pass(100);

        assertThat(debounced.get()).isOne();
    }

    @Test
    void aThrottlesLeadingChangeComesInTheSameStepAsTheSources() {
        var throttled = Time.throttle(source, WAIT);
        var pairs = Recorder.of(Signal.computed(() -> source.get() + "/" + throttled.get()));

        source.set(1);
        source.set(2);
        source.set(3);
        pass(200);
        source.set(4);

        assertThat(pairs).containsExactly("0/0", "1/1", "2/1", "3/1", "3/3", "4/4");
    }

    @Test
    void aDelayRepeatsEveryChangeNullToo() {
        var seen = Recorder.of(Time.delay(source, WAIT));
        source.set(1);
        source.set(null);
        pass(50);
        source.set(3);

        pass(50);
        assertThat(seen).containsExactly(0, 1, null);
        pass(50);
        assertThat(seen).endsWith(3);
    }

    @Test
    void failuresWaitLikeValuesAndHeal() {
        var seen = Recorder.of(Time.debounce(source.map(x -> 10 / (1 - x)), WAIT));

        source.set(1);
        assertThat(seen.failures()).isEmpty();
        pass(100);
        source.set(2);
        pass(100);

        assertThat(seen.failures()).singleElement().isInstanceOf(ArithmeticException.class);
        assertThat(seen).containsExactly(10, -10);
    }

    @Test
    void aRolledBackWriteStartsNoTimer() {
        List<Signal<Integer>> lags = allThree(source);
        var sum = Signal.computed(() -> lags.stream().mapToInt(Signal::get).sum());
        var seen = Recorder.of(sum);

        assertThatThrownBy(() -> Signals.transaction(() -> {
                    source.set(1);
                    throw new IllegalStateException("at " + sum.get());
                }))
                .hasMessage("at 1");

        assertThat(time.pendingTimers()).isZero();
        assertThat(seen).containsExactly(0);
    }

    @Test
    void unobservedEachReadsAsItsSourceAndHoldsNothing() {
        for (Signal<Integer> lag : allThree(source)) {
            Leaks.assertNone(() -> {
                Recorder.of(lag);
                source.update(x -> x + 1);
                source.update(x -> x + 1);
            });
            assertThat(lag.get()).isEqualTo(source.get());

            source.update(x -> x + 1);
            try (var again = Recorder.of(lag)) {
                pass(500);
                assertThat(again).containsExactly(source.get());
            }
        }
    }

    @Test
    @Tag("heavy")
    void aLongChainTakesNoStack() {
        Signal<Integer> end = source;
        for (int i = 0; i < 10_000; i++) {
            end = Time.delay(end, ofMillis(1));
        }
        try (var seen = Recorder.of(end)) {
            source.set(1);
            pass(9_999);
            assertThat(seen).containsExactly(0);
            pass(1);
            assertThat(seen).containsExactly(0, 1);
            source.set(2);
        }
        assertThat(time.pendingTimers()).isZero();
    }

    @Test
    void aWaitMayBeZeroButNotNegative() {
        var seen = Recorder.of(Time.debounce(source, Duration.ZERO));
        source.set(1);
        source.set(2);
        pass(0);

        assertThat(seen).containsExactly(0, 2);
        assertThatIllegalArgumentException().isThrownBy(() -> Time.throttle(source, ofMillis(-1)));
    }

    @Test
    void aLoopThroughItsOwnInputStopsWithItsLastObserver() {
        var debounced = Time.debounce(source, WAIT);
        var delayed = Time.delay(debounced, WAIT);
        var first = Recorder.of(debounced);
        var last = Recorder.of(source);
        source.define(() -> delayed.get() + 1);
        pass(300);
        first.close();
        pass(200);
        assertThat(last).containsExactly(0, 1, 2, 3);

        last.close();

        assertThat(time.pendingTimers()).isZero();
        assertThat(Invariants.readerCount(source)).isZero();
        Invariants.check(source, debounced, delayed);
    }

    @Test
    void aLoopThatHasComeToRestLetsGoOfItsInputs() {
        var limit = Var.of(2);
        var debounced = Time.debounce(source, WAIT);

        Leaks.assertNone(() -> {
            var seen = Recorder.of(debounced);
            source.define(() -> Math.min(limit.get(), debounced.get() + 1));
            pass(1_000);
            assertThat(seen).containsExactly(0, 1, 2);
        });

        assertThat(Invariants.readerCount(limit)).isZero();
    }

    @Test
    void aChangeInPlaceWaitsLikeAnyOther() {
        Var<List<String>> names = Var.of(new ArrayList<>());
        var debounced = Time.debounce(names, WAIT);
        var throttled = Recorder.of(Time.throttle(names, WAIT).map(List::size));
        var twiceLate = Recorder.of(Time.delay(debounced, WAIT).map(List::size));
        var unobserved = Time.delay(names, WAIT).map(List::size);
        var watched = new ArrayList<Integer>();
        debounced.watch((old, now) -> watched.add(now.size()));
        assertThat(unobserved.get()).isZero();

        names.mutate(list -> list.add("Ann"));
        names.mutate(list -> list.add("Bo"));
        assertThat(throttled).containsExactly(0, 1);
        assertThat(watched).isEmpty();
        assertThat(unobserved.get()).isEqualTo(2);

        pass(100);
        assertThat(throttled).containsExactly(0, 1, 2);
        assertThat(watched).containsExactly(2);
        assertThat(twiceLate).containsExactly(0);
        pass(100);
        assertThat(twiceLate).containsExactly(0, 2);
    }

    @Test
    void aJvmErrorAtTheFirstReadLeavesItReadingAsItsSource() {
        var debounced = Time.debounce(
                source.map(x -> {
                    if (x == 0) {
                        throw new OutOfMemoryError("at zero");
                    }
                    return x;
                }),
                WAIT);
        var failures = new ArrayList<Throwable>();
        Effect.of(() -> failures.add(catchThrowable(debounced::get)));
        assertThat(failures).isNotEmpty().hasOnlyElementsOfType(OutOfMemoryError.class);

        source.set(1);

        assertThat(debounced.get()).isOne();
    }
}
