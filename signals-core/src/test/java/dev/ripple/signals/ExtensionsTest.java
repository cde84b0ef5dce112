package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.collections.ListVar;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExtensionsTest {
    private final List<String> log = new ArrayList<>();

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

        Extensions.release(owner);
        assertThat(log).containsExactly("run", "cleanup");

        owner.get();
        assertThat(log).endsWith("run");
    }

    @Test
    void anActionThatFailsAfterARollbackStopsNoOtherAndReachesTheWriter() {
        var late = new IllegalStateException("late");

        assertThatThrownBy(() -> Signals.transaction(() -> {
                    Extensions.afterRollback(() -> {
                        throw late;
                    });
                    Extensions.afterRollback(() -> log.add("second"));
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo")
                .hasSuppressedException(late);

        assertThat(log).containsExactly("second");
    }

    @Test
    void aVarThatIsNoNodeIsPeekedAt() {
        assertThat(Extensions.peekToWrite(ListVar.of(List.of(1)))).containsExactly(1);
    }

    @Test
    void theFailureOfWorkAfterTheTurnReachesTheWriter() {
        assertThatThrownBy(() -> Signals.batch(() -> Extensions.afterTurn(() -> {
                    throw new IllegalStateException("late");
                })))
                .hasMessage("late");
    }
}
