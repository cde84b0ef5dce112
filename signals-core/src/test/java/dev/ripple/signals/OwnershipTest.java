package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.engine.Invariants;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** Rule 9: what closes when. */
class OwnershipTest {
    private final Var<Integer> value = Var.of(0);
    private final List<Object> log = new ArrayList<>();

    private void logOnCleanup(Object entry) {
        Effect.onCleanup(() -> log.add(entry));
    }

    @Test
    void whatAnEffectOwnsClosesNewestFirstBeforeARerunAndOnClose() {
        var effect = Effect.of(() -> {
            int run = value.get();
            log.add("run" + run);
            logOnCleanup("a" + run);
            Effect.of(() -> logOnCleanup("b" + run));
            Scope.of(() -> logOnCleanup("c" + run));
        });

        value.set(1);
        effect.close();
        effect.close();

        assertThat(log).containsExactly("run0", "c0", "b0", "a0", "run1", "c1", "b1", "a1");
    }

    @Test
    void anEffectCanCloseItselfAndLeavesNothingBehind() {
        var self = new AtomicReference<Effect>();
        var later = Var.of(0);
        self.set(Effect.of(() -> {
            if (value.get() == 1) {
                self.get().close();
                later.get();
                Effect.of(later::get);
                logOnCleanup("cleaned");
            }
        }));

        value.set(1);

        assertThat(log).containsExactly("cleaned");
        assertThat(List.of(value, later)).allMatch(signal -> Invariants.readerCount(signal) == 0);
    }

    @Test
    void aCleanupThatThrowsStopsNoOther() {
        var effect = Effect.of(() -> {
            log.add(value.get());
            logOnCleanup("older");
            Effect.onCleanup(() -> {
                throw new IllegalStateException("cleanup");
            });
        });

        assertThatThrownBy(() -> value.set(1)).hasMessage("cleanup");
        assertThatThrownBy(effect::close).hasMessage("cleanup");

        assertThat(log).containsExactly(0, "older", 1, "older");
        assertThat(Invariants.readerCount(value)).isZero();
    }

    @Test
    void aCleanupCanCloseItsOwnersAndIsNotTracked() {
        var scope = Scope.of(() -> logOnCleanup("oldest"));
        scope.run(() -> Effect.of(() -> {
            log.add(value.get());
            Effect.onCleanup(scope::close);
        }));
        var unread = Var.of(0);
        var other = Scope.of(() -> Effect.onCleanup(unread::get));

        value.set(1);
        Effect.of(other::close);

        assertThat(log).containsExactly(0, "oldest");
        assertThat(List.of(value, unread)).allMatch(signal -> Invariants.readerCount(signal) == 0);
    }

    @Test
    void aScopeWhoseBlockThrowsIsClosed() {
        assertThatThrownBy(() -> Scope.of(() -> {
                    Effect.of(value::get);
                    throw new IllegalStateException("block");
                }))
                .hasMessage("block");

        assertThat(Invariants.readerCount(value)).isZero();
    }

    @Test
    void aDetachedScopeOutlivesItsCreator() {
        Scope.of(() -> Scope.detached(() -> Effect.of(() -> log.add(value.get()))))
                .close();

        value.set(1);

        assertThat(log).containsExactly(0, 1);
    }

    @Test
    void isolatedCodeHasNoReaderAndNoOwner() {
        var unread = Var.of(0);
        var outer = Effect.of(() -> Signals.runIsolated(() -> {
            unread.get();
            Effect.of(() -> log.add(value.get()));
        }));

        unread.set(1);
        outer.close();
        value.set(1);

        assertThat(log).containsExactly(0, 1);
    }

    @Test
    void misuseIsRefusedWithARemedy() {
        var scope = Scope.of(() -> {});
        scope.close();

        assertThatThrownBy(() -> scope.run(() -> {})).hasMessageContaining("closed");
        assertThatThrownBy(() -> logOnCleanup("never")).hasMessageContaining("Scope.of");
    }

    @Test
    void aComputedOutlivesTheViewThatMadeIt() {
        var shared = new AtomicReference<Signal<Integer>>();
        var maker = Scope.of(() -> {
            shared.set(value.map(x -> x * 2));
            Effect.of(shared.get()::get);
        });
        Effect.of(() -> log.add(shared.get().get()));

        maker.close();
        value.set(4);

        assertThat(log).containsExactly(0, 8);
    }

    @Test
    void aHandlersOwnFailureCarriesTheOneThatItWasGiven() {
        var original = new IllegalStateException("original");
        Runnable failing = () -> Effect.of(() -> {
            throw original;
        });

        assertThatThrownBy(() -> Scope.of(failing, failure -> {
                    throw new IllegalArgumentException("unrelated");
                }))
                .hasSuppressedException(original);
        assertThatThrownBy(() -> Scope.of(failing, failure -> {
                    throw new IllegalArgumentException("wrapped", failure);
                }))
                .hasCause(original)
                .hasNoSuppressedExceptions();
    }

    @Test
    void whatABlockCreatesAfterClosingItsScopeIsClosedToo() {
        var scope = Scope.of(() -> {});
        var late = new ArrayList<Effect>();

        scope.run(() -> {
            scope.close();
            late.add(Effect.of(() -> {}));
        });

        assertThat(late).singleElement().matches(Effect::isClosed);
    }

    @Test
    void anUnobservedComputedRunsAgainOnlyIfItHadSomethingToStop() {
        List<Runnable> creations = List.of(
                () -> Scope.of(() -> {}),
                () -> Effect.onCleanup(() -> {}),
                () -> Scope.deferred(() -> Effect.of(() -> {})));

        assertThat(creations.stream().map(creation -> {
                    var runs = new AtomicInteger();
                    var owner = Signal.computed(() -> {
                        creation.run();
                        return runs.incrementAndGet();
                    });
                    Effect.of(owner::get).close();
                    return owner.get();
                }))
                .containsExactly(1, 2, 2);
    }
}
