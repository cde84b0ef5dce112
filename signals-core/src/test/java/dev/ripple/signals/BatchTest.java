package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rule 10. */
class BatchTest {
    private final Var<String> word = Var.of("a");
    private final IntVar count = IntVar.of(1);
    private final Signal<String> text = Signal.computed(() -> word.get().repeat(count.getAsInt()));
    private final List<Object> seen = new ArrayList<>();

    private static void rollBack(Runnable block) {
        assertThatThrownBy(() -> Signals.transaction(() -> {
                    block.run();
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo");
    }

    @Test
    void readsInsideAreFreshWhileEffectsWaitForTheOutermostBatch() {
        Effect.of(() -> seen.add(text.get()));

        Signals.batch(() -> {
            Signals.batch(() -> word.set("b"));
            seen.add("inside " + text.get());
            count.set(2);
        });

        assertThat(seen).containsExactly("a", "inside b", "bb");
    }

    @Test
    void aBatchKeepsItsWritesOnAnException() {
        Effect.of(() -> seen.add(text.get()));

        assertThatThrownBy(() -> Signals.batch(() -> {
                    word.set("b");
                    throw new IllegalStateException("kept");
                }))
                .hasMessage("kept");

        assertThat(seen).containsExactly("a", "b");
    }

    @Test
    void changingAndChangingBackIsNoChange() {
        Effect.of(() -> seen.add(word.get() + count.get()));

        Signals.batch(() -> {
            word.set("b");
            count.updateInt(x -> x + 1);
            rollBack(() -> count.set(9));
            word.set("a");
            count.updateInt(x -> x - 1);
        });

        assertThat(seen).containsExactly("a1");
    }

    @Test
    void aTransactionThatCompletesIsABatch() {
        Effect.of(() -> seen.add(text.get()));

        Signals.transaction(() -> {
            word.set("b");
            count.set(2);
        });

        assertThat(seen).containsExactly("a", "bb");
    }

    @Test
    void aRollbackUndoesWritesAndFormulasAndRunsNoEffect() {
        var base = Var.of(1);
        count.define(base::get);
        var neverEqual = text.map(StringBuilder::new);
        Effect.of(() -> seen.add(neverEqual.get().toString()));

        rollBack(() -> {
            count.set(3);
            word.define(() -> "x");
            assertThat(neverEqual.get()).hasToString("xxx");
        });
        assertThat(seen).containsExactly("a");
        base.set(2);

        assertThat(seen).containsExactly("a", "aa");
    }

    @Test
    void transactionsNest() {
        Effect.of(() -> seen.add(text.get()));

        Signals.transaction(() -> {
            word.set("b");
            rollBack(() -> count.set(5));
        });
        rollBack(() -> Signals.transaction(() -> count.set(7)));

        assertThat(seen).containsExactly("a", "b");
        assertThat(count.getAsInt()).isOne();
    }

    @Test
    void anEffectCreatedInsideFollowsTheRollback() {
        rollBack(() -> {
            word.set("b");
            Effect.of(() -> seen.add(word.get()));
        });

        assertThat(seen).containsExactly("b", "a");
    }

    @Test
    void anObjectChangedInPlaceStaysChangedAndIsAnnounced() {
        var names = Var.of(new ArrayList<String>());
        var size = names.map(List::size);
        Effect.of(() -> seen.add(size.get()));

        rollBack(() -> {
            names.mutate(list -> list.add("Ann"));
            size.get();
        });

        assertThat(seen).containsExactly(0, 1);
    }

    @Test
    void aComputedThatSawAChangeInPlaceKeepsItThroughARollback() {
        Var<List<String>> names = Var.of(new ArrayList<>());
        var size = names.map(List::size);
        size.get();

        assertThatThrownBy(() -> Signals.transaction(() -> {
                    List<String> list = names.get();
                    names.set(List.of("other"));
                    names.set(list);
                    names.mutate(all -> all.add("Ann"));
                    throw new IllegalStateException("at " + size.get());
                }))
                .hasMessage("at 1");

        assertThat(size.get()).isOne();
    }
}
