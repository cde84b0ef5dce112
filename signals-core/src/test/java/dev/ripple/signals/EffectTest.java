package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.engine.Invariants;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Rule 8. */
class EffectTest {
    private final Var<Integer> value = Var.of(0).named("value");
    private final List<Object> log = new ArrayList<>();

    private Effect failOn(int trigger, String message) {
        return Effect.of(() -> {
            if (value.get() == trigger) {
                throw new IllegalArgumentException(message);
            }
        });
    }

    @Test
    void effectsRunInTheOrderThatTheySubscribed() {
        var effects = IntStream.range(0, 6)
                .mapToObj(i -> Effect.of(() -> log.add(i + value.get())))
                .toList();
        Stream.of(0, 1, 3).forEach(i -> effects.get(i).close());
        log.clear();

        value.set(10);

        assertThat(log).containsExactly(12, 14, 15);
    }

    @Test
    void anOwnerRunsBeforeWhatItOwns() {
        var user = Var.of("Ann");
        Effect.of(() -> {
            if (user.peek() != null) {
                Scope.of(() -> Effect.of(() -> log.add(user.get().length())));
            }
            user.get(); // Subscribes after the inner effect has.
        });

        user.set(null);

        assertThat(log).containsExactly(3);
    }

    @Test
    void anEffectsWritesAreBatchedAndRerunEffectsUntilStable() {
        var x = Var.of(0);
        var y = Var.of(0);
        Effect.of(() -> log.add(x.get() + "," + y.get()));
        Effect.of(() -> {
            x.set(value.get());
            y.set(value.get());
        });
        Effect.of(() -> value.set(Math.min(value.get(), 10)));

        value.set(15);

        assertThat(log).containsExactly("0,0", "15,15", "10,10");
    }

    @Test
    void anEffectThatReadsAfterItsOwnWriteHasMissedNothing() {
        var fresh = Var.of(new Object());
        Effect.of(() -> {
            log.add(value.get());
            fresh.set(new Object());
            fresh.get();
        });

        value.set(1);

        assertThat(log).containsExactly(0, 1);
    }

    @Test
    void ninetyNineWritingRunsAreAllowed() {
        Effect.of(() -> value.set(Math.min(value.get() + 1, 99)));
        value.set(0);

        assertThat(value.get()).isEqualTo(99);
    }

    @Test
    void aRunawayFailsWithTheNamesInvolvedAndWorksAgainLater() {
        var echo = Var.of(0).named("echo");
        var armed = Var.of(false);
        var next = echo.map(x -> x + 1);
        Effect.of(() -> echo.set(value.get())).named("copy");
        Effect.of(() -> {
                    if (next.get() > 0 && armed.get()) {
                        value.set(next.get());
                    }
                    log.add(next.get());
                })
                .named("raise");

        assertThatThrownBy(() -> armed.set(true))
                .hasMessageContainingAll("runaway", "'raise'", "copy", "echo", "value");
        assertThat(value.get()).isEqualTo(100);
        Invariants.check(value);
        value.set(-5);

        assertThat(log).endsWith(-4);
    }

    @Test
    void aRunawayFromTheStartIsClosed() {
        assertThatThrownBy(() -> Effect.of(() -> value.set(value.get() + 1))).hasMessageContaining("runaway");

        assertThat(Invariants.readerCount(value)).isZero();
    }

    @Test
    void aRunawayThroughNewEffectsIsCaught() {
        assertThatThrownBy(() -> Effect.of(() -> {
                    int seen = value.get();
                    Effect.of(() -> value.set(seen + 1));
                }))
                .hasMessageContaining("runaway");
    }

    @Test
    void anObserverOfALongCascadeIsNoRunaway() {
        var steps = IntStream.range(0, 500).mapToObj(i -> Var.of(0)).toList();
        Effect.of(() -> log.add(steps.stream().mapToInt(Var::get).sum()));
        IntStream.range(1, 500)
                .forEach(i -> Effect.of(() -> steps.get(i).set(steps.get(i - 1).get())));

        steps.get(0).set(1);

        assertThat(log).endsWith(500);
    }

    @Test
    void failuresGoToTheWriterAndStopNoOtherEffect() {
        failOn(1, "first");
        Effect.of(() -> log.add(value.get()));
        failOn(1, "second");

        Throwable thrown = catchThrowable(() -> value.set(1));

        assertThat(thrown).hasMessage("first");
        assertThat(thrown.getSuppressed()).extracting(Throwable::getMessage).containsExactly("second");
        assertThat(log).containsExactly(0, 1);
    }

    @Test
    void oneCachedFailureIsReportedOnce() {
        var inverse = value.map(x -> 1 / (x - 1));
        Effect.of(inverse::get);
        Effect.of(inverse::get);

        assertThatThrownBy(() -> value.set(1))
                .isInstanceOf(ArithmeticException.class)
                .hasNoSuppressedExceptions();
    }

    @Test
    void aBatchsOwnExceptionComesFirst() {
        failOn(1, "effect");

        Throwable thrown = catchThrowable(() -> Signals.batch(() -> {
            value.set(1);
            throw new IllegalStateException("batch");
        }));

        assertThat(thrown).hasMessage("batch");
        assertThat(thrown.getSuppressed()).extracting(Throwable::getMessage).containsExactly("effect");
    }

    @Test
    void anEffectThatWritesAndThenThrowsKeepsUpdatesFlowing() {
        var copy = Var.of(0);
        Effect.of(() -> {
            copy.set(value.get());
            if (value.get() == 1) {
                throw new IllegalArgumentException("one");
            }
        });
        Effect.of(() -> log.add(copy.get()));

        assertThatThrownBy(() -> value.set(1)).hasMessage("one");
        value.set(2);

        assertThat(log).containsExactly(0, 1, 2);
    }

    @Test
    void theNearestHandlerTakesAFailureAndCanPassItOn() {
        Scope.of(
                () -> Scope.of(() -> failOn(1, "one"), failure -> {
                    log.add("inner " + failure.getMessage());
                    throw new IllegalStateException("passed", failure);
                }),
                failure -> log.add("outer " + failure.getMessage()));

        value.set(1);

        assertThat(log).containsExactly("inner one", "outer passed");
    }

    @Test
    void anEffectThatFailsOnItsFirstRunIsClosed() {
        assertThatThrownBy(() -> Effect.of(() -> {
                    value.get();
                    Effect.onCleanup(() -> log.add("cleaned"));
                    throw new IllegalArgumentException("first run");
                }))
                .hasMessage("first run");
        Scope.of(() -> log.add(failOn(0, "handled").isClosed()), failure -> log.add(failure.getMessage()));

        assertThat(log).containsExactly("cleaned", "handled", true);
        assertThat(Invariants.readerCount(value)).isZero();
    }

    @Test
    void anEffectThatFailsBeforeItsCreatorHasTheHandleIsClosed() {
        var count = Var.of(0);

        assertThatThrownBy(() -> Effect.of(() -> {
                    if (count.get() == 1) {
                        throw new IllegalStateException("second run");
                    }
                    count.set(1);
                }))
                .hasMessage("second run");

        assertThat(Invariants.readerCount(count)).isZero();
    }

    @Test
    void anEffectThatHasClosedItselfKeepsNothingThatItReadsAfterwards() {
        var done = Var.of(false);
        var self = new AtomicReference<Effect>();
        self.set(Effect.of(() -> {
            if (done.get()) {
                self.get().close();
                done.get();
            }
        }));

        done.set(true);

        assertThat(self.get().node().inputs()).isEmpty();
    }

    @Test
    void anUntrackedWriteToWhatAnEffectHasReadRerunsIt() {
        var count = Var.of(0);

        Effect.of(() -> {
            int now = count.get();
            Signals.runUntracked(() -> count.set(Math.min(3, now + 1)));
        });

        assertThat(count.get()).isEqualTo(3);
    }

    @Test
    void anEffectThatOnlyReadsIsNoRunawayHoweverOftenOthersWakeIt() {
        var steps = Stream.generate(() -> Var.of(false)).limit(400).toList();
        var progress = Var.of(0);
        var owning = progress.map(done -> {
            Effect.onCleanup(() -> {});
            return done;
        });
        var shown = new ArrayList<Integer>();
        Effect.of(() -> shown.add(owning.get()));
        IntStream.range(1, steps.size())
                .forEach(i -> steps.get(i - 1).watch((was, is) -> {
                    progress.set(i);
                    steps.get(i).set(true);
                }));

        steps.get(0).set(true);

        assertThat(shown).hasSizeGreaterThan(100).endsWith(399);
    }

    @Test
    void anUnnamedEffectIsCalledAfterTheClassThatMadeIt() {
        assertThat(Effect.of(() -> {}).name()).matches("effect#\\d+ in EffectTest");
    }
}
