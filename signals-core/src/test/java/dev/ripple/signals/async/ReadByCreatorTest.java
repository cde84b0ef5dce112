package dev.ripple.signals.async;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.events.Emitter;
import dev.ripple.signals.testing.InVirtualTime;
import dev.ripple.signals.testing.Recorder;
import dev.ripple.signals.time.Time;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** A body that read a source which it has just created would start it again at each change. */
class ReadByCreatorTest extends InVirtualTime {
    private final Var<Integer> number = Var.of(1);
    private final Emitter<Integer> numbers = Emitter.create();
    private final List<Supplier<Signal<?>>> sources = List.of(
            () -> Resource.of(number, CompletableFuture::completedFuture).value(),
            () -> Time.interval(ofMillis(10)),
            () -> Time.interval(ofMillis(10)).map(ticks -> ticks + " ticks"),
            () -> Time.elapsed(ofMillis(10)),
            () -> Time.sample(ofMillis(10), Function.identity()),
            () -> Time.sampleDouble(ofMillis(10), seconds -> seconds),
            () -> Time.throttle(number, ofMillis(10)),
            () -> Time.delay(number, ofMillis(10)),
            () -> numbers.hold(0),
            () -> numbers.fold(0, Integer::sum));

    private void changeEverything() {
        number.update(last -> last + 1);
        numbers.emit(number.get());
        pass(20);
    }

    @Test
    void anEffectIsRefusedAndLeavesNothingRunning() {
        assertThat(sources)
                .allSatisfy(source -> assertThatIllegalStateException()
                        .isThrownBy(() -> {
                            Effect.of(() -> source.get().get());
                            pass(10);
                        })
                        .withMessageContaining("just created"));

        pass(0);
        assertThat(time.pendingTimers() + time.pendingTasks()).isZero();
    }

    @Test
    void aComputedIsRefused() {
        assertThat(sources)
                .allSatisfy(source -> assertThatIllegalStateException()
                        .isThrownBy(() -> {
                            Effect.of(Signal.computed(() -> source.get().get())::get);
                            pass(10);
                        })
                        .withMessageContaining("just created"));
    }

    @Test
    void anEffectInsideTheCreatorFollowsIt() {
        assertThat(sources).allSatisfy(source -> {
            List<Object> seen = new ArrayList<>();
            try (var view = Effect.of(() -> {
                Signal<?> created = source.get();
                created.peek();
                Effect.of(() -> seen.add(created.get()));
            })) {
                changeEverything();
            }
            assertThat(seen).hasSizeGreaterThan(1).doesNotHaveDuplicates();
        });
    }

    @Test
    void flatMapFollowsIt() {
        assertThat(sources).allSatisfy(source -> {
            try (var seen = Recorder.of(Var.of(0).<Object>flatMap(any -> source.get()))) {
                changeEverything();
                assertThat(seen.failures()).isEmpty();
                assertThat(seen).hasSizeGreaterThan(1);
            }
        });
    }

    @Test
    void aTimerThatAFamilySharesWorks() {
        var ticks = Signals.family((Integer millis) -> Time.interval(ofMillis(millis)));
        var seen = Recorder.of(Signal.computed(() -> ticks.apply(10).get()));

        pass(30);

        assertThat(seen).containsExactly(0L, 1L, 2L, 3L);
    }

    @Test
    void timersInACacheWork() {
        Map<Integer, Signal<Long>> cache = new HashMap<>();
        Function<Integer, Long> ticks =
                millis -> cache.computeIfAbsent(millis, absent -> Time.interval(ofMillis(millis)))
                        .get();
        var seen =
                Recorder.of(Signal.computed(() -> ticks.apply(10) == 0 ? 0 : ticks.apply(10) + 100 * ticks.apply(20)));

        pass(30);

        assertThat(seen).containsExactly(0L, 1L, 2L, 102L, 103L);
    }

    @Test
    void aDebounceWorks() {
        var seen = Recorder.of(
                Signal.computed(() -> Time.debounce(number, ofMillis(10)).get()));

        number.set(2);
        changeEverything();
        number.set(4);
        changeEverything();

        assertThat(seen).containsExactly(1, 3, 5);
    }

    @Test
    void aClockWorksAsItHasNoStart() {
        List<Long> seen = new ArrayList<>();
        Effect.of(() -> seen.add(Time.clock(ofMillis(10)).get().toEpochMilli()));

        pass(30);

        assertThat(seen).containsExactly(0L, 10L, 20L, 30L);
    }
}
