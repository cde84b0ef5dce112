package dev.ripple.signals.events;

import static dev.ripple.signals.events.Tape.emit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("heavy")
class ScaleTest {
    private final Emitter<Integer> numbers = Emitter.create();

    private static <T> T repeat(int times, T first, UnaryOperator<T> next) {
        return Stream.iterate(first, next).skip(times).findFirst().orElseThrow();
    }

    @Test
    void aHundredThousandOperatorsNeedNoDeepStack() {
        var chain = repeat(
                50_000, numbers.asReadOnly(), events -> events.map(n -> n + 1).take(5));
        var seen = Tape.of(chain);
        var last = chain.hold(0);
        numbers.emit(0);
        numbers.error(new IllegalStateException("bad"));
        numbers.emit(1);
        numbers.complete();
        assertThat(seen).containsExactly(50_000, "!bad", 50_001, "|");
        assertThat(last.get()).isEqualTo(50_001);
    }

    @Test
    void norDoMapsFiltersAndScansAlone() {
        var seen = Tape.of(repeat(
                30_000,
                numbers.asReadOnly(),
                events -> events.map(n -> n + 1).filter(n -> n > 0).scan(0, Math::max)));
        emit(numbers, 0, -1, 1);
        assertThat(seen).containsExactly(30_000, 30_001);
    }

    @Test
    void thousandsOfRelaysAndOfFoldsCanBeChained() {
        var relayed = Tape.of(repeat(5_000, numbers.asReadOnly(), Events::share));
        var folded = Tape.of(repeat(5_000, numbers.asReadOnly(), events -> Events.changes(events.hold(0))));
        emit(numbers, 1, 2);
        assertThat(relayed).containsExactly(1, 2);
        assertThat(folded).containsExactly(1, 2);
    }

    @Test
    void aMergeOfMergesKeepsItsOrder() {
        Events<Integer> merged = Events.empty();
        for (int i = 0; i < 2_000; i++) {
            int position = i;
            merged = merged.merge(numbers.map(n -> position));
        }
        var seen = Tape.of(merged);
        numbers.emit(0);
        assertThat(seen).isEqualTo(IntStream.range(0, 2_000).boxed().toList());
    }

    @Test
    void aBatchOfAMillionEventsLosesNone() {
        var count = numbers.merge(numbers.filter(n -> n % 2 == 0)).fold(0, (total, n) -> total + 1);
        var written = Var.of(0);
        numbers.subscribe(n -> written.update(total -> total + 1));
        Signals.batch(() -> IntStream.range(0, 1_000_000).forEach(numbers::emit));
        assertThat(count.get()).isEqualTo(1_500_000);
        assertThat(written.get()).isEqualTo(1_000_000);
    }

    @Test
    void aBatchMaySwitchAtEachOfItsManyEvents() {
        var count = numbers.filter(n -> n % 2 == 0).switchMap(n -> numbers).fold(0, (total, n) -> total + 1);
        Signals.batch(() -> IntStream.range(0, 200_000).forEach(numbers::emit));
        assertThat(count.get()).isEqualTo(100_000);
    }

    @Test
    void aFoldThatIsRestartedByADeepReadCountsEachEventOnce() {
        var rate = Var.of(0);
        Signal<Integer> deep =
                repeat(2_000, rate.asReadOnly(), before -> Signal.computed(() -> rate.get() + before.get()));
        var count = numbers.scan(0, (total, n) -> total + 1)
                .map(n -> n == 2 ? n + deep.get() : n)
                .fold(0, Integer::sum);
        Signals.batch(() -> emit(numbers, 0, 0, 0));
        assertThat(count.get()).isEqualTo(1 + 2 + 3);
    }

    @Test
    void pathsThatDoubleAtEveryStepAreRefused() {
        var doubling = repeat(40, numbers.asReadOnly(), events -> events.merge(events));
        assertThatIllegalStateException()
                .isThrownBy(() -> Tape.of(doubling))
                .withMessageContaining("2000000 operators");
    }
}
