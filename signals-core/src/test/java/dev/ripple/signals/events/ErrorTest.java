package dev.ripple.signals.events;

import static dev.ripple.signals.events.Tape.emit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.CycleException;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.Recorder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Errors and completion. */
class ErrorTest {
    private final Emitter<Integer> numbers = Emitter.create();
    private final Events<Integer> quotients = numbers.map(n -> 6 / n);
    private final List<Integer> seen = new ArrayList<>();

    @Test
    void anExceptionTakesItsEventsPlaceAndTheStreamGoesOn() {
        var tape = Tape.of(quotients.scan(0, Integer::sum));
        Signals.batch(() -> emit(numbers, 2, 0, 3));
        assertThat(tape).containsExactly(3, "!/ by zero", 5);
    }

    @Test
    void anErrorThatNoOneTakesGoesToTheWriter() {
        numbers.subscribe(seen::add);
        var error = new IOException();
        assertThatThrownBy(() -> numbers.error(error)).isSameAs(error);
        numbers.emit(1);
        assertThat(seen).containsExactly(1);
    }

    @Test
    void anErrorGoesToTheScopesHandlerFirst() {
        var handled = new ArrayList<Throwable>();
        Scope.of(() -> quotients.subscribe(seen::add), handled::add);
        emit(numbers, 0, 1);
        assertThat(handled).singleElement().isInstanceOf(ArithmeticException.class);
        assertThat(seen).containsExactly(6);
    }

    @Test
    void aListenerThatThrowsStillGetsTheRestOfTheBatch() {
        numbers.subscribe(n -> {
            seen.add(n);
            throw new IllegalStateException("at " + n);
        });
        assertThatThrownBy(() -> Signals.batch(() -> emit(numbers, 1, 2)))
                .hasMessage("at 1")
                .hasSuppressedException(new IllegalStateException("at 2"));
        assertThat(seen).containsExactly(1, 2);
    }

    @Test
    void holdFailsUntilTheNextEventAndFoldForGood() {
        var last = quotients.hold(0);
        var sum = quotients.fold(0, Integer::sum);
        var recovered = quotients.recover(error -> 0).fold(0, Integer::sum);
        emit(numbers, 1, 0);
        assertThatThrownBy(last::get).isInstanceOf(ArithmeticException.class);
        numbers.emit(2);
        assertThat(last.get()).isEqualTo(3);
        assertThatThrownBy(sum::get).isInstanceOf(ArithmeticException.class);
        assertThat(recovered.get()).isEqualTo(9);
    }

    @Test
    void aFoldThatSamplesItselfIsACycleThatHeals() {
        Var<Integer> self = Var.of(0);
        Signal<Integer> sum = numbers.sample(self).fold(0, Integer::sum);
        self.define(sum);
        assertThatThrownBy(() -> numbers.emit(1)).isInstanceOf(CycleException.class);
        self.set(5);
        numbers.emit(1);
        assertThat(sum.get()).isEqualTo(5);
    }

    @Test
    void completionIsFinalAndReachesLateConsumers() {
        var last = numbers.named("numbers").hold(0);
        numbers.emit(1);
        numbers.complete();
        numbers.complete();
        assertThat(last.get()).isEqualTo(1);
        assertThat(Tape.of(quotients)).containsExactly("|");
        assertThatIllegalStateException().isThrownBy(() -> numbers.emit(2)).withMessageContaining("'numbers'");
    }

    @Test
    void aSwitchThatPicksNullReportsItAndGoesOn() {
        Emitter<Events<Integer>> choice = Emitter.create();
        var tape = Tape.of(choice.switchMap(chosen -> chosen));
        emit(choice, null, numbers);
        numbers.emit(1);
        assertThat(tape).containsExactly("!A switchMap picked null. Pick Events.empty() instead.", 1);
    }

    @Test
    void theConsumersOfASignalsChangesOutliveACycleThroughThem() {
        var level = Var.of(0);
        Events<Integer> changes = Events.changes(level);
        Emitter<Integer> others = Emitter.create();
        Held<Integer> inside = changes.hold(0);
        Held<Integer> outside = changes.hold(0);
        var heard = Recorder.ofEvents(changes.merge(others));

        assertThatThrownBy(() -> level.define(inside::get)).isInstanceOf(CycleException.class);
        others.emit(7);
        assertThatThrownBy(outside::get).isInstanceOf(CycleException.class);
        level.set(1);
        level.set(2);

        assertThat(heard).containsExactly(7, 1, 2);
        assertThat(heard.failures()).singleElement().isInstanceOf(CycleException.class);
        assertThat(List.of(inside.get(), outside.get())).containsOnly(2);
    }
}
