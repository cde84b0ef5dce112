package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.engine.Invariants;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a failed transaction puts back besides values. */
class RollbackTest {
    private final List<Object> log = new ArrayList<>();
    private final Var<Integer> input = Var.of(0);

    private static void rollBack(Runnable writes) {
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    writes.run();
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo");
    }

    @Test
    void aCachedFailureComesBackAndANewOneGoes() {
        var failed = input.map(x -> 1 / x);
        var sound = input.map(x -> 1 / (1 - x));
        Throwable cached = catchThrowable(failed::get);
        sound.get();

        rollBack(() -> {
            input.set(1);
            assertThat(failed.get()).isOne();
            assertThatThrownBy(sound::get).isInstanceOf(ArithmeticException.class);
        });

        assertThatThrownBy(failed::get).isSameAs(cached);
        assertThat(sound.node().orElseThrow().failure()).isEmpty();
    }

    @Test
    void aComputedGetsBackItsInputsAndWhatItOwned() {
        var other = Var.of(0);
        var owner = input.map(x -> {
            Effect.onCleanup(() -> log.add(x));
            return x == 0 ? 0 : other.get();
        });
        var effect = Effect.of(owner::get);

        rollBack(() -> {
            input.set(1);
            owner.get();
        });
        assertThat(log).containsExactly(1);
        assertThat(Invariants.readerCount(other)).isZero();

        effect.close();
        assertThat(log).containsExactly(1, 0);
    }

    @Test
    void aVarThatReturnsToItsValueFromBeforeTheBatchIsNoChange() {
        Effect.of(() -> log.add(input.get()));

        Signals.batch(() -> {
            input.set(1);
            rollBack(() -> input.set(2));
            input.set(0);
        });

        assertThat(log).containsExactly(0);
    }

    @Test
    void aSourceThatAttachedInsideAttachesAgainAndTheFailureOfItsDetachingIsReported() {
        var source = Signal.polled(() -> 1, changed -> {
            log.add("attach");
            return () -> {
                throw new IllegalStateException("detach");
            };
        });

        Throwable failure = catchThrowable(() -> Signals.transaction(() -> {
            Effect.of(source::get);
            throw new IllegalStateException("undo");
        }));

        assertThat(failure.getSuppressed()).extracting(Throwable::getMessage).containsExactly("detach");
        assertThat(log).containsExactly("attach", "attach");
    }

    @Test
    void aListenerIsToldOfTheValueThatComesBack() {
        Effect.of(input::get);
        try (Scope listening = GraphListener.install(new GraphListener() {
            @Override
            public void writing(NodeView node) {
                log.add("from " + node.lastValue());
            }

            @Override
            public void written(NodeView node) {
                log.add("to " + node.lastValue());
            }
        })) {
            rollBack(() -> input.set(1));
        }

        assertThat(log).containsExactly("from 0", "to 1", "from 1", "to 0");
    }
}
