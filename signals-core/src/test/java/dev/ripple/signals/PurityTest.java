package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.engine.Invariants;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rule 4. */
class PurityTest {
    private final List<String> log = new ArrayList<>();

    @Test
    void aWriteInsideAComputedIsRefusedByName() {
        var target = Var.of(0).named("target");
        List<Runnable> writes = List.of(
                () -> target.set(1),
                () -> target.set(0),
                () -> target.define(() -> 1),
                () -> target.mutate(value -> log.add("mutated")),
                () -> Signals.runUntracked(() -> target.update(x -> x + 1)),
                () -> Signals.transaction(() -> target.set(1)));
        for (Runnable write : writes) {
            var impure = Signal.computed(() -> {
                        write.run();
                        return 0;
                    })
                    .named("impure");

            assertThatThrownBy(impure::get)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll("'impure'", "'target'", "effect");
        }
        assertThat(target.get()).isZero();
        assertThat(log).isEmpty();
    }

    @Test
    void anEffectInsideAComputedIsRefusedByName() {
        var impure = Signal.computed(() -> Effect.of(() -> log.add("ran"))).named("impure");

        assertThatThrownBy(impure::get).hasMessageContainingAll("'impure'", "create an effect");
        assertThat(log).isEmpty();
    }

    @Test
    void aComputedMayCreateComputedsAndVars() {
        var input = Var.of(1);
        var total =
                Signal.computed(() -> input.map(x -> x * 2).get() + Var.of(10).get());

        assertThat(total.get()).isEqualTo(12);
        input.set(2);
        assertThat(total.get()).isEqualTo(14);
    }

    private Signal<String> starterOf(Signal<String> key) {
        return key.map(value -> {
            Scope.deferred(() -> Effect.of(() -> {
                log.add("start " + value);
                Effect.onCleanup(() -> log.add("stop " + value));
            }));
            log.add("computed " + value);
            return value;
        });
    }

    @Test
    void whatAComputedStartsBeginsAfterTheReadAndEndsWithItsResult() {
        var key = Var.of("a");
        var view = Effect.of(starterOf(key)::get);

        key.set("b");
        view.close();

        assertThat(log).containsExactly("computed a", "start a", "computed b", "stop a", "start b", "stop b");
    }

    @Test
    void aComputedGoesBeforeTheEffectsThatItStarted() {
        var key = Var.of("a");
        var detail = Var.of(1);
        var starter = key.map(value -> Scope.deferred(() -> Effect.of(() -> log.add(value + detail.get()))));
        Effect.of(starter::get);

        Signals.batch(() -> {
            detail.set(2);
            key.set("b");
        });

        assertThat(log).containsExactly("a1", "b2");
    }

    @Test
    void aRollbackKeepsWhatTheOldResultStarted() {
        var key = Var.of("a");
        var starter = starterOf(key);
        Effect.of(starter::get);

        assertThatThrownBy(() -> Signals.transaction(() -> {
                    key.set("b");
                    throw new IllegalStateException(starter.get());
                }))
                .hasMessage("b");

        assertThat(log).containsExactly("computed a", "start a", "computed b");
    }

    @Test
    void theCleanupsOfWhatAComputedClosesWaitForTheEndOfTheRead() {
        var written = Var.of(0);
        var scope = Scope.of(() -> Effect.onCleanup(() -> written.set(1)));
        var closer = Signal.computed(() -> {
            scope.close();
            return written.peek();
        });

        assertThat(closer.get()).isZero();
        assertThat(scope.isClosed()).isTrue();
        assertThat(written.get()).isOne();
    }

    private Signal<Scope> starting(Runnable effect) {
        return Signal.computed(() -> Scope.deferred(() -> Effect.of(effect)));
    }

    @Test
    void theFailureOfADeferredEffectGoesToTheReader() {
        var starter = starting(() -> {
            throw new IllegalStateException("first run");
        });

        assertThatThrownBy(starter::get).hasMessage("first run");
    }

    @Test
    void aDeferredEffectWaitsForItsTransactionToSucceed() {
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    starting(() -> log.add("rolled back")).get();
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo");
        Signals.transaction(() -> {
            starting(() -> log.add("started")).get();
            log.add("committing");
        });

        assertThat(log).containsExactly("committing", "started");
    }

    @Test
    void anEffectThatAComputedClosesNeverRunsAgain() {
        var source = Var.of(0);
        var handles = new ArrayList<Handle>();
        Signal<Integer> closer = source.map(value -> {
            handles.forEach(Handle::close);
            return value;
        });
        var seen = new ArrayList<Integer>();
        handles.add(Effect.of(() -> seen.add(closer.get())));
        handles.add(Scope.of(() -> Effect.of(() -> seen.add(closer.get()))));

        source.set(1);

        assertThat(seen).containsExactly(0, 0);
        Invariants.check(closer);
    }
}
