package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.ValueNode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExtensionsTest {
    private final List<String> log = new ArrayList<>();
    private Effect held;

    @Test
    void workThatAComputedLeavesForTheEndOfTheTurnFollowsAPlainRead() {
        Signal.computed(() -> {
                    Extensions.afterTurn(() -> log.add("after"));
                    return log.add("body");
                })
                .get();

        assertThat(log).containsExactly("body", "after");
    }

    @Test
    void aReleasedComputedCleansUpAtOnceAndRunsAgainWhenRead() {
        var owner = Signal.computed(() -> {
            Effect.onCleanup(() -> log.add("cleanup"));
            return log.add("run");
        });
        owner.get();

        Hooks.release((ValueNode) owner);
        assertThat(log).containsExactly("run", "cleanup");

        owner.get();
        assertThat(log).endsWith("run");
    }

    @Test
    void anActionThatFailsAfterARollbackStopsNoOtherAndReachesTheWriter() {
        var late = new IllegalStateException("late");

        assertThatThrownBy(() -> Signals.transaction(() -> {
                    Hooks.afterRollback(() -> {
                        throw late;
                    });
                    Hooks.afterRollback(() -> log.add("second"));
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo")
                .hasSuppressedException(late);

        assertThat(log).containsExactly("second");
    }

    @Test
    void aBindingAppliesUntrackedAfterEachReadThatAsksAndIsToldOfItsEnd() {
        var input = Var.of(0);
        var other = Var.of("a");
        Scope scope = Scope.of(() -> Extensions.bind(new Extensions.Binding() {
            @Override
            public void opening(Effect effect) {
                held = effect;
            }

            @Override
            public boolean read() {
                return input.get() % 2 == 0;
            }

            @Override
            public void apply() {
                log.add(input.get() + other.get());
            }

            @Override
            public void closed() {
                log.add("closed");
            }

            @Override
            public String name() {
                return "binding";
            }
        }));
        other.set("b");
        input.set(1);
        input.set(2);
        scope.close();
        input.set(4);

        assertThat(log).containsExactly("0a", "2b", "closed");
        assertThat(held.isClosed()).isTrue();
    }

    @Test
    void theFailureOfWorkAfterTheTurnReachesTheWriter() {
        assertThatThrownBy(() -> Signals.batch(() -> Extensions.afterTurn(() -> {
                    throw new IllegalStateException("late");
                })))
                .hasMessage("late");
    }
}
