package dev.ripple.signals.collections;

import static dev.ripple.signals.collections.Fixtures.rollBack;
import static dev.ripple.signals.collections.Fixtures.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.engine.Failures;
import dev.ripple.signals.engine.Invariants;
import dev.ripple.signals.testing.Recorder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MappedListTest {
    private final ListVar<String> list = ListVar.of(List.of("a", "b", "c"));
    private final List<String> log = new ArrayList<>();
    private final ListSignal<StringBuilder> mapped = list.mapEach(item -> {
        Effect.of(() -> {
            log.add("+" + item);
            Effect.onCleanup(() -> log.add("-" + item));
        });
        return new StringBuilder(item);
    });

    @Test
    void resultsSurviveMovesAndOnlyTheRemovedItemsScopeCloses() {
        List<List<StringBuilder>> seen = valuesOf(mapped);
        list.setAll(List.of("c", "a"));

        assertThat(seen.get(1)).containsExactly(seen.get(0).get(2), seen.get(0).get(0));
        assertThat(log).containsExactly("+a", "+b", "+c", "-b");
    }

    @Test
    void scopesCloseWithTheLastObserverAndOpenWithTheNext() {
        Scope.of(() -> valuesOf(mapped)).close();
        assertThat(log).containsExactlyInAnyOrder("+a", "+b", "+c", "-a", "-b", "-c");
        log.clear();
        valuesOf(mapped);
        assertThat(log).containsExactly("+a", "+b", "+c");
    }

    @Test
    void anUnobservedViewClosesAScopeWhenItIsNextRead() {
        mapped.get();
        list.remove(0);
        assertThat(mapped.get()).hasSize(2);
        assertThat(log).containsExactly("+a", "+b", "+c", "-a");
    }

    @Test
    void aRollbackKeepsTheOldScopesAndStartsNoNewOne() {
        List<List<StringBuilder>> seen = valuesOf(mapped);
        rollBack(() -> {
            list.set(0, "x");
            assertThat(mapped.get().get(0)).hasToString("x");
        });

        assertThat(mapped.get()).isEqualTo(seen.get(0));
        assertThat(seen).hasSize(1);
        assertThat(log).containsExactly("+a", "+b", "+c");
    }

    @Test
    void anItemsEffectDoesNotRunForTheBatchThatRemovesTheItem() {
        MapVar<String, Integer> sizes = MapVar.of(Map.of("a", 1, "b", 2, "c", 3));
        List<List<Integer>> seen =
                valuesOf(list.mapEach(item -> valuesOf(() -> sizes.get(item)))).get(0);
        Signals.batch(() -> {
            sizes.set(Map.of("b", 2, "c", 4));
            list.remove(0);
        });
        assertThat(seen).containsExactly(List.of(1), List.of(2), List.of(3, 4));
    }

    @Test
    void aMappersEffectStartsAfterTheReadAndMayWrite() {
        var started = IntVar.of(0);
        ListSignal<Integer> view = list.mapEach(item -> {
            Effect.of(() -> started.updateInt(n -> n + 1));
            return started.peek();
        });
        assertThat(view.get()).containsExactly(0, 0, 0);
        assertThat(started.get()).isEqualTo(3);
    }

    @Test
    void aMapperThatIsRestartedByADeepReadLeavesOneScopeForEachItem() {
        Signal<Integer> chain = Var.of(0);
        for (int link = 0; link < 5_000; link++) {
            chain = chain.map(n -> n + 1);
        }
        Signal<Integer> deep = chain;
        var open = IntVar.of(0);
        ListSignal<Integer> view = list.mapEach(item -> {
            Effect.of(() -> {
                open.updateInt(n -> n + 1);
                Effect.onCleanup(() -> open.updateInt(n -> n - 1));
            });
            return item.equals("b") ? deep.get() : 0;
        });
        assertThat(valuesOf(view)).containsExactly(List.of(0, 5_000, 0));
        assertThat(open.get()).isEqualTo(3);
    }

    @Test
    void mappingByKeyKeepsAResultWhileItsItemIsReplaced() {
        ListSignal<List<String>> rows = list.mapByKey(String::toLowerCase, item -> valuesOf(item));
        List<List<String>> first = valuesOf(rows).get(0);

        list.setAll(List.of("C", "a"));

        assertThat(rows.get().get(0)).isSameAs(first.get(2));
        assertThat(first).containsExactly(List.of("a"), List.of("b"), List.of("c", "C"));
    }

    @Test
    void mappingByKeyNamesARepeatedKey() {
        ListSignal<Signal<String>> rows = list.mapByKey(String::toLowerCase, item -> item);
        list.add("B");
        assertThatThrownBy(rows::get).hasMessageContaining("have the key b");
        list.remove(1);
        assertThat(rows.get()).extracting(Signal::get).containsExactly("a", "c", "B");
    }

    @Test
    void anUnobservedViewClosesItsRowsWhenItsSourceFails() {
        var shared = Var.of(0);
        var broken = Var.of(false);
        var rows =
                ListSignal.computed(() -> broken.get() ? null : List.of(1, 2)).mapEach(item -> Effect.of(shared::get));
        rows.get();

        broken.set(true);
        assertThatThrownBy(rows::get).hasMessageContaining("cannot be null");
        assertThat(Invariants.readerCount(shared)).isZero();

        broken.set(false);
        assertThat(rows.get()).hasSize(2).noneMatch(Effect::isClosed);
    }

    @Test
    void aCheckedExceptionInOneRowLeavesTheOthersOpenUntilTheViewCloses() {
        var shared = Var.of(0);
        var rows = ListVar.of(List.of(1, 2)).mapEach(item -> {
            if (item == 1) {
                throw Failures.rethrow(new IOException("undeclared"));
            }
            return Effect.of(shared::get);
        });

        try (var seen = Recorder.of(rows)) {
            assertThat(seen.failures()).hasSize(1);
            assertThat(Invariants.readerCount(shared)).isOne();
        }

        assertThat(Invariants.readerCount(shared)).isZero();
    }
}
