package dev.ripple.signals.events;

import static dev.ripple.signals.events.Tape.emit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OperatorTest {
    private final Emitter<Integer> numbers = Emitter.create();

    private List<Object> play(Events<?> events, Integer... input) {
        var seen = Tape.of(events);
        emit(numbers, input);
        numbers.complete();
        return seen;
    }

    @Test
    void mapsFiltersAndScans() {
        var sums = numbers.map(n -> n * 10).filter(n -> n != 20).scan(0, Integer::sum);
        assertThat(play(sums, 1, 2, 3)).containsExactly(10, 40, "|");
    }

    @Test
    void takesAndDrops() {
        assertThat(play(numbers.drop(1).take(2), 1, 2, 3, 4)).containsExactly(2, 3, "|");
    }

    @Test
    void takingNothingAndMergingNothingCompleteAtOnce() {
        assertThat(Tape.of(numbers.take(0))).containsExactly("|");
        assertThat(Tape.of(Events.mergeAll(List.of()))).containsExactly("|");
        assertThat(Tape.of(Events.empty())).containsExactly("|");
    }

    @Test
    void theEventThatStopsATakeUntilIsLeftOut() {
        assertThat(play(numbers.takeUntil(numbers.filter(n -> n == 2)), 1, 2, 3))
                .containsExactly(1, "|");
    }

    @Test
    void distinctLooksAtTheEventBeforeAndUniqueAtAll() {
        var unique = Tape.of(numbers.unique());
        assertThat(play(numbers.distinct(), null, null, 1, 1, null)).containsExactly(null, 1, null, "|");
        assertThat(unique).containsExactly(null, 1, "|");
    }

    @Test
    void windowsSlideAndBuffersEmitTheirRest() {
        var buffers = Tape.of(numbers.buffer(2));
        assertThat(play(numbers.sliding(2), 1, 2, 3)).containsExactly(List.of(1, 2), List.of(2, 3), "|");
        assertThat(buffers).containsExactly(List.of(1, 2), List.of(3), "|");
    }

    @Test
    void eachConsumerCountsFromItsOwnStart() {
        var sums = numbers.scan(0, Integer::sum);
        var early = Tape.of(sums);
        numbers.emit(1);
        assertThat(play(sums, 2)).containsExactly(2, "|");
        assertThat(early).containsExactly(1, 3, "|");
    }

    @Test
    void aGroupHasItsFirstEventAndEndsWithTheStream() {
        Map<Integer, List<Object>> groups = new HashMap<>();
        numbers.groupBy(n -> n % 2).subscribe(group -> groups.put(group.key(), Tape.of(group.events())));
        Signals.batch(() -> emit(numbers, 1, 2, 3));
        numbers.emit(4);
        numbers.complete();
        assertThat(groups).isEqualTo(Map.of(1, List.of(1, 3, "|"), 0, List.of(2, 4, "|")));
    }

    @Test
    void aGroupMovesInTheSameStepAsItsStream() {
        var total = numbers.fold(0, Integer::sum);
        var seen = new ArrayList<String>();
        numbers.groupBy(n -> "all").subscribe(group -> {
            var part = group.events().fold(0, Integer::sum);
            Effect.of(() -> seen.add(part.get() + "/" + total.get()));
        });
        emit(numbers, 1, 2);
        assertThat(seen).containsExactly("1/1", "3/3");
    }

    @Test
    void aSwitchCanFollowASignal() {
        Emitter<Integer> others = Emitter.create();
        Var<Events<Integer>> selected = Var.of(numbers);
        var seen = Tape.of(Events.values(selected).switchMap(events -> events));
        numbers.emit(1);
        others.emit(2);
        selected.set(others);
        numbers.emit(3);
        others.emit(4);
        assertThat(seen).containsExactly(1, 4);
    }

    @Test
    void changesLeaveOutWhatHappenedBeforeTheConsumerCame() {
        var value = Var.of(0);
        var changes = Events.changes(value);
        changes.subscribe(n -> {}).close();
        value.set(1);
        var seen = Tape.of(changes);
        var values = Tape.of(Events.values(value));
        value.set(2);
        assertThat(seen).containsExactly(2);
        assertThat(values).containsExactly(1, 2);
    }

    @Test
    void aChangeInPlaceIsAChangeAndAFailureIsAnError() {
        var list = Var.of(new ArrayList<>(List.of(1)));
        var sizes = Tape.of(Events.changes(list).map(List::size));
        var quotients =
                Tape.of(Events.changes(Signal.computed(() -> 6 / list.get().size())));
        list.mutate(ArrayList::clear);
        list.mutate(items -> items.addAll(List.of(1, 2)));
        assertThat(sizes).containsExactly(0, 2);
        assertThat(quotients).containsExactly("!/ by zero", 3);
    }

    @Test
    void refusesSenselessNumbers() {
        assertThatIllegalArgumentException().isThrownBy(() -> numbers.take(-1)).withMessageContaining("-1");
        assertThatIllegalArgumentException().isThrownBy(() -> numbers.drop(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> numbers.sliding(0));
        assertThatIllegalArgumentException().isThrownBy(() -> numbers.buffer(0));
        assertThatIllegalArgumentException().isThrownBy(() -> numbers.delay(Duration.ofMillis(-1)));
    }
}
