package dev.ripple.signals.collections;

import static dev.ripple.signals.collections.Fixtures.changesOf;
import static dev.ripple.signals.collections.Fixtures.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Effect;
import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListChange.Splice;
import dev.ripple.signals.testing.VirtualTime;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ListVarTest {
    private final ListVar<String> list = ListVar.of(List.of("a", "b", "c")).named("letters");

    record Person(int id, String name) {}

    @Test
    void editsLeaveOlderValuesAsTheyWere() {
        List<String> first = list.get();
        list.add(null);
        list.move(0, 2);
        list.update(0, String::toUpperCase);
        assertThat(list.get()).containsExactly("B", "c", "a", null);
        assertThat(list.removeItem(null)).isTrue();
        assertThat(list.removeItem("z")).isFalse();
        assertThat(list.removeIf("c"::equals)).isTrue();
        list.mutate(items -> items.add(0, "x"));

        assertThat(list.get()).containsExactly("x", "B", "a");
        assertThat(first).containsExactly("a", "b", "c");
        assertThatThrownBy(() -> first.add("d")).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void aBadIndexIsRefusedByName() {
        assertThatThrownBy(() -> list.remove(3)).hasMessage("Cannot use index 3 of 'letters', whose size is 3.");
        assertThatThrownBy(() -> list.add(4, "x")).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> list.move(0, 3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> list.removeRange(2, 1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(list.get()).containsExactly("a", "b", "c");
    }

    @Test
    void anEditThatIsTakenBackInItsBatchIsNoChange() {
        List<List<String>> seen = valuesOf(list);
        list.set(1, String.valueOf('b'));
        Signals.batch(() -> {
            list.add(0, list.remove(2));
            list.move(0, 2);
        });
        assertThat(seen).hasSize(1);
    }

    @Test
    void anEffectThatEditsDoesNotDependOnTheList() {
        Effect.of(() -> list.add("d"));
        list.add("e");
        assertThat(list.get()).containsExactly("a", "b", "c", "d", "e");
    }

    @Test
    void aComputedCannotEdit() {
        assertThatThrownBy(Signal.computed(() -> list.remove(0))::get).hasMessageContaining("write 'letters'");
    }

    @Test
    void replacingAllReportsOnlyTheItemsThatDiffer() {
        var people = ListVar.of(List.of(new Person(1, "Ann"), new Person(2, "Bob"), new Person(3, "Cy")));
        List<ListChange<Person>> changes = changesOf(people);

        people.setAllByKey(List.of(new Person(1, "Ann"), new Person(2, "Bo"), new Person(3, "Cy")), Person::id);
        people.setAll(List.of(new Person(2, "Bo"), new Person(3, "Cy")));

        assertThat(changes.get(0).splices())
                .containsExactly(new Splice<>(1, List.of(new Person(2, "Bob")), List.of(new Person(2, "Bo"))));
        assertThat(changes.get(1).splices()).containsExactly(new Splice<>(0, List.of(new Person(1, "Ann")), List.of()));
    }

    @Test
    void replacingByKeyCanUpdateTheOldItemsInPlace() {
        record Row(int id, Var<String> name) {}
        var kept = new Row(1, Var.of("Ann"));
        var rows = ListVar.of(List.of(kept));
        List<ListChange<Row>> changes = changesOf(rows);

        rows.setAllByKey(List.of(new Row(1, Var.of("Anna"))), Row::id, (old, fresh) -> {
            old.name().set(fresh.name().get());
            return old;
        });

        assertThat(kept.name().get()).isEqualTo("Anna");
        assertThat(changes).isEmpty();
    }

    @Test
    void aFormulaIsFollowedUntilTheNextEdit() {
        var text = Var.of("x y");
        List<ListChange<String>> changes = changesOf(list);
        list.define(() -> List.of(text.get().split(" ", -1)));
        text.set("x z y");
        assertThat(changes.get(1).splices()).containsExactly(new Splice<>(1, List.of(), List.of("z")));

        list.remove(0);
        text.set("q");
        assertThat(list.get()).containsExactly("z", "y");
        assertThat(list.formula().get()).isNull();
    }

    @Test
    void aListBuiltOnOneThreadJoinsTheFirstToObserveItAndRefusesOthers() {
        CompletableFuture.runAsync(() -> list.add(list.get().get(0))).join();
        List<List<String>> seen = valuesOf(list.filter("a"::equals));
        assertThatThrownBy(CompletableFuture.runAsync(list::clear)::join)
                .hasCauseInstanceOf(ForeignThreadException.class);
        assertThat(seen).containsExactly(List.of("a", "a"));
    }

    @Test
    void postsToAListThatNobodyShowsAreNotLostToARace() {
        ListVar<Integer> rows = ListVar.empty();
        var worker = CompletableFuture.runAsync(
                () -> Fixtures.numbers(5_000).forEach(n -> rows.postEdit(items -> items.add(n))));
        Fixtures.numbers(5_000).forEach(rows::add);
        worker.join();
        assertThat(rows.get()).hasSize(10_000);
    }

    @Test
    void aListPostedInABatchReplacesTheOneThatIsWaiting() {
        try (var time = VirtualTime.install()) {
            ListVar<Object> rows = ListVar.empty();
            List<List<Object>> seen = valuesOf(rows);
            List<WeakReference<Object>> posted = new ArrayList<>();
            CompletableFuture.runAsync(() -> Fixtures.numbers(100).forEach(n -> {
                        Object row = new Object();
                        posted.add(new WeakReference<>(row));
                        Signals.batch(() -> rows.post(List.of(row)));
                    }))
                    .join();
            for (int tries = 0; tries < 20 && posted.get(50).get() != null; tries++) {
                System.gc();
            }
            assertThat(posted.get(50).get()).isNull();
            time.advance(Duration.ZERO);
            assertThat(seen).containsExactly(List.of(), List.of(posted.get(99).get()));
        }
    }

    @Test
    void aPostReplacesAFailedFormula() {
        try (var time = VirtualTime.install()) {
            list.define(() -> List.of("x".substring(2)));
            assertThatThrownBy(list::get).isInstanceOf(IndexOutOfBoundsException.class);
            CompletableFuture.runAsync(() -> list.post(List.of("mended"))).join();
            time.advance(Duration.ZERO);
            assertThat(list.get()).containsExactly("mended");
        }
    }

    @Test
    void postsArriveInOrderAsOneChangeAndKeepEqualItems() {
        try (var time = VirtualTime.install()) {
            List<ListChange<String>> changes = changesOf(list);
            CompletableFuture.runAsync(() -> {
                        list.post(List.of("dropped"));
                        list.post(List.of("a,b,c".split(",", -1)));
                        list.postUpdate(items -> items.subList(1, 3));
                        list.postEdit(items -> items.add("d"));
                    })
                    .join();
            assertThat(changes).isEmpty();
            time.advance(Duration.ZERO);

            assertThat(changes).hasSize(1);
            assertThat(changes.get(0).splices())
                    .containsExactly(
                            new Splice<>(0, List.of("a"), List.of()), new Splice<>(2, List.of(), List.of("d")));
        }
    }
}
