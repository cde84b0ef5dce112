package dev.ripple.signals.events;

import static dev.ripple.signals.events.Tape.emit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Events in batches and transactions, and beside signals. */
class StepTest {
    private final Emitter<Integer> numbers = Emitter.create();
    private final Emitter<Integer> others = Emitter.create();

    static void rollBack(Runnable block) {
        var abort = new IllegalStateException("abort");
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    block.run();
                    throw abort;
                }))
                .isSameAs(abort);
    }

    @Test
    void aBatchDeliversEveryEventAtItsEndEvenEqualOnesAndNull() {
        var seen = Tape.of(numbers);
        Signals.batch(() -> {
            emit(numbers, 1, 1, null, 1);
            assertThat(seen).isEmpty();
        });
        assertThat(seen).containsExactly(1, 1, null, 1);
    }

    @Test
    void mergedEventsKeepTheOrderOfEmitting() {
        var seen = Tape.of(numbers.merge(others));
        Signals.batch(() -> {
            others.emit(1);
            numbers.emit(2);
            others.emit(3);
        });
        assertThat(seen).containsExactly(1, 2, 3);
    }

    @Test
    void oneEmitThatTakesTwoPathsArrivesLeftPathFirst() {
        var seen = Tape.of(numbers.map(n -> -n).merge(numbers));
        Signals.batch(() -> emit(numbers, 1, 2));
        assertThat(seen).containsExactly(-1, 1, -2, 2);
    }

    @Test
    void aLateSubscriberMissesEarlierEventsOfTheSameBatch() {
        var early = Tape.of(numbers);
        var late = new ArrayList<Integer>();
        Signals.batch(() -> {
            numbers.emit(1);
            numbers.subscribe(late::add);
            numbers.emit(2);
        });
        assertThat(early).containsExactly(1, 2);
        assertThat(late).containsExactly(2);
    }

    @Test
    void holdAndFoldAreFreshInsideABatch() {
        var last = numbers.hold(0);
        var sum = numbers.fold(0, Integer::sum);
        Signals.batch(() -> {
            emit(numbers, 2, 3);
            assertThat(List.of(last.get(), sum.get())).containsExactly(3, 5);
            numbers.emit(4);
        });
        assertThat(List.of(last.get(), sum.get())).containsExactly(4, 9);
    }

    @Test
    void aSignalAndTheFoldOfItsChangesMoveInOneStep() {
        var value = Var.of(0);
        var held = Var.of(Signal.constant(0));
        var seen = new ArrayList<String>();
        Effect.of(() -> seen.add(value.get() + "=" + held.get().get()));
        held.set(Events.changes(value).map(n -> n * 10).hold(0));
        seen.clear();
        value.set(1);
        value.set(2);
        assertThat(seen).containsExactly("1=10", "2=20");
    }

    @Test
    void samplingSeesTheSignalAfterTheSameEvent() {
        var sum = numbers.fold(0, Integer::sum);
        var seen = Tape.of(numbers.sample(sum));
        emit(numbers, 1, 2);
        assertThat(seen).containsExactly(1, 3);
    }

    @Test
    void aSampledSignalIsNoDependency() {
        var value = Var.of("a");
        var seen = Tape.of(numbers.sample(value));
        var held = numbers.sample(value).hold("");
        numbers.emit(0);
        value.set("b");
        assertThat(seen).containsExactly("a");
        assertThat(held.get()).isEqualTo("a");
    }

    @Test
    void aSignalChangesOncePerBatchAndAfterItsEvents() {
        var value = Var.of(0);
        var seen = Tape.of(Events.changes(value).merge(numbers));
        Signals.batch(() -> {
            value.set(1);
            value.set(2);
            numbers.emit(9);
        });
        Signals.batch(() -> {
            value.set(3);
            value.set(2);
        });
        assertThat(seen).containsExactly(9, 2);
    }

    @Test
    void aRollbackDropsItsEventsAndKeepsTheOthersOfTheBatch() {
        var seen = Tape.of(numbers);
        Signals.batch(() -> {
            numbers.emit(1);
            rollBack(() -> {
                emit(numbers, 2, 3);
                numbers.complete();
            });
            numbers.emit(4);
        });
        assertThat(seen).containsExactly(1, 4);
    }

    @Test
    void aRollbackRestoresTheStateOfOperatorsThatHadAlreadyRun() {
        var pairs = numbers.unique().scan(0, Integer::sum).buffer(2).take(1).hold(List.of());
        numbers.emit(1);
        rollBack(() -> {
            numbers.emit(5);
            assertThat(pairs.get()).containsExactly(1, 6);
        });
        assertThat(pairs.get()).isEmpty();
        emit(numbers, 5, 7);
        assertThat(pairs.get()).containsExactly(1, 6);
    }

    @Test
    void aSwitchInsideABatchTakesEffectBetweenTheRightEvents() {
        Emitter<Events<Integer>> choice = Emitter.create();
        var seen = Tape.of(choice.switchMap(chosen -> chosen));
        Signals.batch(() -> {
            numbers.emit(0);
            choice.emit(numbers);
            numbers.emit(1);
            others.emit(2);
            choice.emit(others);
            numbers.emit(3);
            others.emit(4);
        });
        assertThat(seen).containsExactly(1, 4);
    }

    @Test
    void eventsThatAListenerEmitsFollowThoseThatWait() {
        var seen = new ArrayList<Integer>();
        numbers.subscribe(n -> {
            seen.add(n);
            if (n < 10) {
                numbers.emit(n * 10);
            }
        });
        Signals.batch(() -> emit(numbers, 1, 2));
        assertThat(seen).containsExactly(1, 2, 10, 20);
    }

    @Test
    void aListenerThatEmitsForEverIsARunaway() {
        numbers.named("echo").subscribe(numbers::emit);
        assertThatThrownBy(() -> numbers.emit(1)).hasMessageContainingAll("runaway", "echo");
    }

    @Test
    void aComputedMayNotEmitOrSubscribe() {
        numbers.named("numbers");
        var emitting = Signal.computed(() -> {
            numbers.emit(1);
            return 0;
        });
        assertThatThrownBy(emitting::get).hasMessageContaining("write 'numbers'");
        assertThatThrownBy(Signal.computed(() -> Tape.of(numbers))::get).hasMessageContaining("create an effect");
    }
}
