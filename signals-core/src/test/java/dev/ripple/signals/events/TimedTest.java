package dev.ripple.signals.events;

import static dev.ripple.signals.events.Tape.emit;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.ripple.signals.Effect;
import dev.ripple.signals.testing.VirtualTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TimedTest {
    private final VirtualTime time = VirtualTime.install();
    private final Emitter<Integer> numbers = Emitter.create();

    @AfterEach
    void uninstall() {
        time.close();
    }

    /** Emits each number at that many milliseconds, and returns what came out and when. */
    private List<Object> play(Events<?> events, int... moments) {
        var seen = Tape.of(events.map(event -> event + "@" + time.elapsed().toMillis()));
        for (int moment : moments) {
            time.advance(ofMillis(moment).minus(time.elapsed()));
            numbers.emit(moment);
        }
        time.advance(ofMillis(500));
        assertThat(time.pendingTimers()).isZero();
        return seen;
    }

    @Test
    void debounceWaitsForQuiet() {
        assertThat(play(numbers.debounce(ofMillis(10)), 0, 5, 9, 30)).containsExactly("9@19", "30@40");
    }

    @Test
    void throttlePassesTheFirstAndThenTheLatestOfEachPeriod() {
        assertThat(play(numbers.throttle(ofMillis(10)), 0, 3, 6, 12, 50))
                .containsExactly("0@0", "6@10", "12@20", "50@50");
    }

    @Test
    void delayKeepsEveryEventAndTheirSpacing() {
        assertThat(play(numbers.delay(ofMillis(10)), 0, 0, 4, 30)).containsExactly("0@10", "0@10", "4@14", "30@40");
    }

    @Test
    void aTimedBufferOpensAtItsFirstEventAndIsNeverEmpty() {
        assertThat(play(numbers.bufferFor(ofMillis(10)), 2, 5, 11, 40)).containsExactly("[2, 5, 11]@12", "[40]@50");
    }

    @Test
    void completionReleasesWhatWaitsButIsItselfDelayedByDelay() {
        var debounced = Tape.of(numbers.debounce(ofMillis(10)));
        var buffered = Tape.of(numbers.bufferFor(ofMillis(10)));
        var delayed = Tape.of(numbers.delay(ofMillis(10)));
        numbers.emit(1);
        numbers.error(new IllegalStateException("bad"));
        numbers.complete();
        assertThat(debounced).containsExactly("!bad", 1, "|");
        assertThat(buffered).containsExactly("!bad", List.of(1), "|");
        assertThat(delayed).isEmpty();
        time.advance(ofMillis(10));
        assertThat(delayed).containsExactly(1, "!bad", "|");
    }

    @Test
    void consumersShareOneTimerAndMoveInOneStep() {
        var debounced = numbers.debounce(ofMillis(10));
        var last = debounced.hold(0);
        var sum = debounced.fold(0, Integer::sum);
        var seen = new ArrayList<String>();
        Effect.of(() -> seen.add(last.get() + "/" + sum.get()));
        emit(numbers, 1, 2);
        assertThat(time.pendingTimers()).isEqualTo(1);
        time.advance(ofMillis(10));
        assertThat(seen).containsExactly("0/0", "2/2");
    }

    @Test
    void closingCancelsTheTimerAndARollbackStartsNone() {
        var tape = new Tape(numbers.debounce(ofMillis(10)));
        StepTest.rollBack(() -> numbers.emit(1));
        assertThat(time.pendingTimers()).isZero();
        numbers.emit(2);
        tape.subscription.close();
        assertThat(time.pendingTimers()).isZero();
        assertThat(tape.seen).isEmpty();
    }

    @Test
    void waitingWithNoSchedulerIsAClearError() {
        time.close();
        var debounced = numbers.debounce(ofMillis(10));
        assertThatIllegalStateException().isThrownBy(() -> Tape.of(debounced)).withMessageContaining("cheduler");
    }
}
