package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.engine.Invariants;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Rule 6. */
class FailureTest {
    private final List<Object> seen = new ArrayList<>();
    private final AtomicInteger runs = new AtomicInteger();
    private final Var<Integer> divisor = Var.of(0);
    private final Signal<Integer> quotient = Signal.computed(() -> {
        runs.incrementAndGet();
        return 12 / divisor.get();
    });

    @Test
    void anExceptionIsCachedUntilAnInputChanges() {
        Throwable first = catchThrowable(quotient::get);

        assertThat(first).isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(quotient.map(x -> x)::get).isSameAs(first);
        assertThat(runs).hasValue(1);
        divisor.set(4);
        assertThat(quotient.get()).isEqualTo(3);
    }

    @Test
    void theValueFromBeforeAFailureIsAChange() {
        divisor.set(4);
        var safe = quotient.recover(failure -> -1);
        Effect.of(() -> seen.add(safe.get()));

        divisor.set(0);
        divisor.set(4);

        assertThat(seen).containsExactly(3, -1, 3);
    }

    @Test
    void aFailureCanBeReadAsAValue() {
        var outcome = quotient.outcome();

        assertThat(outcome.get()).isEqualTo(new Outcome.Failure<Integer>((Exception) catchThrowable(quotient::get)));
        divisor.set(6);
        assertThat(outcome.get()).isEqualTo(new Outcome.Success<>(2));
    }

    private Signal<Integer> failingWhile(AtomicBoolean broken) {
        return divisor.map(value -> {
            runs.incrementAndGet();
            if (broken.get()) {
                throw new OutOfMemoryError("simulated");
            }
            return value;
        });
    }

    @Test
    void aJvmErrorIsNotCachedEvenByAReaderThatCaughtIt() {
        var broken = new AtomicBoolean(true);
        var fragile = failingWhile(broken);
        var above = fragile.map(x -> x + 1);
        var catching = Signal.computed(() -> {
            try {
                return above.get();
            } catch (OutOfMemoryError e) {
                return -1;
            }
        });

        assertThatThrownBy(above::get).isInstanceOf(OutOfMemoryError.class);
        assertThat(runs).hasValue(1);
        assertThat(catching.get()).isEqualTo(-1);
        broken.set(false);

        assertThat(catching.get()).isOne();
        Invariants.check(catching);
    }

    @Test
    void afterAJvmErrorUpdatesStillReachTheEffect() {
        var broken = new AtomicBoolean();
        var above = failingWhile(broken).map(x -> x + 1);
        var unrelated = Var.of(0);
        Effect.of(() -> seen.add(above.get()));
        Effect.of(unrelated::get);

        broken.set(true);
        assertThatThrownBy(() -> divisor.set(1)).isInstanceOf(OutOfMemoryError.class);
        unrelated.set(1);
        Invariants.check(above);
        broken.set(false);
        assertThat(above.get()).isEqualTo(2);
        divisor.set(2);

        assertThat(seen).containsExactly(1, 2, 3);
        Invariants.check(above);
    }

    @Test
    void aJvmErrorBeforeAnyReadCutsNothingOff() {
        var broken = new AtomicBoolean();
        Supplier<Integer> fragile = () -> {
            if (broken.get()) {
                throw new OutOfMemoryError("simulated");
            }
            return divisor.get();
        };
        var computed = Signal.computed(fragile);
        Effect.of(() -> seen.add(computed.get()));
        Effect.of(() -> seen.add(fragile.get()));

        broken.set(true);
        assertThatThrownBy(() -> divisor.set(1)).isInstanceOf(OutOfMemoryError.class);
        broken.set(false);
        divisor.set(2);

        assertThat(seen).containsExactly(0, 0, 2, 2);
    }

    @Test
    void aRealStackOverflowAtAnyPointOfAReadLeavesTheGraphSound() {
        // The JVM cannot load classes with a full stack, so the code for errors is run once before.
        assertThatThrownBy(() -> Effect.of(failingWhile(new AtomicBoolean(true))::get))
                .isInstanceOf(Error.class);
        var source = IntVar.of(0);
        var offset = IntVar.of(0);
        Signal<Integer> end = offset;
        for (int i = 0; i < 5; i++) {
            end = end.map(x -> x + 1);
        }
        var chain = end;
        Effect.of(() -> seen.add(source.get() % 2 == 0 ? readAtTheEdgeOfTheStack(chain) : -1));

        IntStream.of(1, 2).forEach(source::set);
        offset.set(100);

        assertThat(seen).containsExactly(5, -1, 5, 105);
        Invariants.check(chain);
    }

    @Test
    void aRealStackOverflowAtAnyPointOfAWriteLosesNoEffect() {
        assertThatThrownBy(() -> Effect.of(failingWhile(new AtomicBoolean(true))::get))
                .isInstanceOf(Error.class);
        var next = divisor.map(x -> x + 1).map(x -> x);
        int[] last = new int[2];
        Effect.of(() -> last[0] = next.get());
        Effect.of(() -> last[1] = divisor.get());

        for (int round = 1; round <= 5; round++) {
            writeAtTheEdgeOfTheStack(round);
            divisor.set(-round);

            assertThat(last).containsExactly(1 - round, -round);
            Invariants.check(next);
        }
    }

    @SuppressWarnings("InfiniteRecursion")
    private void writeAtTheEdgeOfTheStack(int value) {
        try {
            writeAtTheEdgeOfTheStack(value + 1);
        } catch (StackOverflowError e) {
            divisor.set(value);
        }
    }

    /** Recurses until the stack is full, then tries the read in each frame on the way back. */
    @SuppressWarnings("InfiniteRecursion")
    private static int readAtTheEdgeOfTheStack(Signal<Integer> signal) {
        try {
            return readAtTheEdgeOfTheStack(signal);
        } catch (StackOverflowError e) {
            return signal.get();
        }
    }
}
