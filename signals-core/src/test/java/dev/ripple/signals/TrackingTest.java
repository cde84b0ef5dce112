package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.engine.Invariants;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Rule 1. */
class TrackingTest {
    @Test
    void dependsOnExactlyWhatTheLastRunRead() {
        var useLeft = Var.of(true);
        var left = Var.of("l0");
        var right = Var.of("r0");
        var seen = new ArrayList<String>();
        Effect.of(() -> seen.add(useLeft.get() ? left.get() : right.get()));

        right.set("r1");
        left.set("l1");
        useLeft.set(false);
        left.set("l2");
        right.set("r2");

        assertThat(seen).containsExactly("l0", "l1", "r1", "r2");
    }

    @Test
    void readingOneSignalThreeTimesRerunsOnce() {
        var value = Var.of(1);
        var seen = new ArrayList<Integer>();
        Effect.of(() -> seen.add(value.get() + value.get() + value.get()));

        value.set(2);

        assertThat(seen).containsExactly(3, 6);
    }

    @Test
    void repeatedReadsAddNoEdges() {
        var vars = IntStream.range(0, 50).mapToObj(IntVar::of).toList();
        var effect = Effect.of(
                () -> IntStream.range(0, 5_000).forEach(i -> vars.get(i % 50).getAsInt()));

        vars.get(7).set(-1);

        assertThat(Invariants.inputCount(effect)).isEqualTo(50);
    }

    @Test
    void untrackedAndPeekReadWithoutDepending() {
        var tracked = Var.of(1);
        var hidden = IntVar.of(10);
        var seen = new ArrayList<Integer>();
        Effect.of(() -> seen.add(Signals.untracked(hidden::get) + hidden.peek() + hidden.peekAsInt() + tracked.get()));

        hidden.set(20);
        tracked.set(2);

        assertThat(seen).containsExactly(31, 62);
    }

    @Test
    void aComputedReadInsideUntrackedTracksItsOwnInputs() {
        var input = Var.of(1);
        var doubled = input.map(x -> x * 2);
        var runs = new AtomicInteger();
        Effect.of(() -> {
            runs.incrementAndGet();
            Signals.untracked(doubled::get);
        });

        input.set(2);

        assertThat(doubled.get()).isEqualTo(4);
        assertThat(runs).hasValue(1);
    }

    @Test
    void everyExitRestoresTheReader() {
        var later = Var.of(1);
        Signal<Integer> broken = Signal.computed(() -> {
            throw new ArithmeticException();
        });
        var seen = new ArrayList<Integer>();
        Effect.of(() -> {
            assertThatThrownBy(() -> Signals.untracked(broken::get)).isInstanceOf(ArithmeticException.class);
            assertThatThrownBy(broken::get).isInstanceOf(ArithmeticException.class);
            Effect.of(() -> {});
            seen.add(later.get());
        });

        later.set(2);

        assertThat(seen).containsExactly(1, 2);
    }
}
