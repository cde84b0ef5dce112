package dev.ripple.signals.collections;

import static dev.ripple.signals.collections.Fixtures.changesOf;
import static dev.ripple.signals.collections.Fixtures.numbers;
import static dev.ripple.signals.collections.Fixtures.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.CycleException;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListChange.Splice;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class ListViewTest {
    private int calls;

    record Row(int id, IntVar score) {}

    private static List<Row> rows(int count) {
        return numbers(count).stream().map(id -> new Row(id, IntVar.of(id))).toList();
    }

    private <T> T counted(T result) {
        calls++;
        return result;
    }

    @Test
    void editingASortKeyBehindMapFilterAndSortRecomputesOnlyThatKey() {
        List<Row> rows = rows(5_000);
        List<Integer> keyed = new ArrayList<>();
        ListSignal<Row> view = ListVar.of(rows)
                .mapEach(row -> counted(new Row(row.id(), row.score())))
                .filter(row -> counted(row.id() % 2 == 0))
                .sortedBy(row -> {
                    keyed.add(row.id());
                    return row.score().get();
                });
        List<ListChange<Row>> changes = changesOf(view);
        assertThat(calls).isEqualTo(10_000);
        keyed.clear();

        rows.get(10).score().set(4_001);

        assertThat(view.get())
                .isEqualTo(rows.stream()
                        .filter(row -> row.id() % 2 == 0)
                        .sorted(Comparator.comparing(row -> row.score().get()))
                        .toList());
        assertThat(keyed).containsExactly(10);
        assertThat(calls).isEqualTo(10_000);
        assertThat(changes.get(0).isPermutation()).isTrue();
        assertThat(changes.get(0).newIndexOf(5)).isEqualTo(2_000);
    }

    @Test
    void aComparatorThatReadsSignalsPlacesAnEditedRowWithFewComparisons() {
        List<Row> rows = rows(20_000);
        ListSignal<Row> view = ListVar.of(rows)
                .sorted((a, b) ->
                        counted(Integer.compare(a.score().getAsInt(), b.score().getAsInt())));
        List<ListChange<Row>> changes = changesOf(view);
        calls = 0;

        rows.get(15_000).score().set(-1);

        assertThat(view.get().get(0).id()).isEqualTo(15_000);
        assertThat(changes.get(0).splices()).hasSize(2);
        assertThat(calls).isLessThan(500);
    }

    @Test
    void oneEditOfALongListCallsThePredicateOnceAndTheComparatorLogarithmically() {
        var list = ListVar.of(numbers(200_000));
        ListSignal<Integer> view = list.filter(n -> counted(n % 2 == 0)).sorted((a, b) -> counted(b.compareTo(a)));
        List<ListChange<Integer>> changes = changesOf(view);
        calls = 0;

        list.set(100_000, -2);

        assertThat(calls).isLessThan(25);
        assertThat(changes.get(0).splices())
                .containsExactly(
                        new Splice<>(49_999, List.of(100_000), List.of()),
                        new Splice<>(99_999, List.of(), List.of(-2)));
    }

    @Test
    void tiesKeepTheSourceOrderHoweverOftenOneSpotIsSplit() {
        ListVar<Integer> list = ListVar.empty();
        ListSignal<Integer> view = list.sorted(Comparator.comparing(item -> 0));
        ListSignal<Integer> group = list.groupBy(n -> "all").group("all");
        changesOf(view);
        changesOf(group);
        for (int n = 0; n < 6_000; n++) {
            list.add(n % 10 == 0 ? 0 : list.get().size() / 2, n);
        }
        assertThat(view.get()).isEqualTo(list.get()).isEqualTo(group.get());
    }

    @Test
    void noFunctionSeesAnItemThatLeftInTheSameBatch() {
        MapVar<String, Integer> ages = MapVar.of(Map.of("Ann", 30, "Bob", 20, "Cy", 25));
        var names = ListVar.of(List.of("Ann", "Bob", "Cy"));
        List<String> asked = new ArrayList<>();
        Comparator<String> byAge = Comparator.comparing(name -> {
            asked.add(name);
            return ages.get(name);
        });
        List<List<String>> seen =
                valuesOf(names.filter(name -> ages.get(name) > 0).sorted(byAge));
        asked.clear();

        Signals.batch(() -> {
            ages.remove("Cy");
            names.removeItem("Cy");
        });

        assertThat(seen).containsExactly(List.of("Bob", "Cy", "Ann"), List.of("Bob", "Ann"));
        assertThat(asked).doesNotContain("Cy");
    }

    @Test
    void viewsAreLazyAndSpareTheirReadersWhatTheyLeaveOut() {
        var list = ListVar.of(numbers(4));
        ListSignal<Integer> even = list.filter(n -> counted(n % 2 == 0));
        list.add(5);
        assertThat(calls).isZero();

        List<List<Integer>> seen = valuesOf(even);
        list.add(7);
        assertThat(seen).containsExactly(List.of(0, 2));
    }

    @Test
    void viewsAndScalarsAreNeverSeenApart() {
        var limit = IntVar.of(2);
        var list = ListVar.of(numbers(5));
        ListSignal<Integer> low = list.filter(n -> n < limit.get());
        var size = low.size();
        var sum = low.sumLong(n -> n);
        List<String> seen = valuesOf(() -> limit.get() + " " + sum.get() + " " + size.get() + " " + low.get());

        limit.set(4);
        Signals.batch(() -> {
            list.remove(1);
            limit.set(3);
        });

        assertThat(seen).containsExactly("2 1 2 [0, 1]", "4 6 4 [0, 1, 2, 3]", "3 2 2 [0, 2]");
    }

    @Test
    void aViewFailsWhileItsFunctionDoesAndHealsWhenTheItemLeaves() {
        var list = ListVar.of(List.of(1, 2));
        ListSignal<Integer> view = list.mapEach(n -> counted(10 / n));
        list.add(0);
        assertThatThrownBy(view::get).isInstanceOf(ArithmeticException.class);
        list.remove(2);
        assertThat(view.get()).containsExactly(10, 5);
        assertThat(calls).isEqualTo(2);
    }

    @Test
    void aPredicateThatReadsItsOwnViewIsACycleUntilItStops() {
        var loop = Var.of(true);
        List<ListSignal<Integer>> view = new ArrayList<>();
        view.add(ListVar.of(numbers(3))
                .filter(n -> !loop.get() || view.get(0).get().isEmpty()));
        assertThatThrownBy(view.get(0)::get).isInstanceOf(CycleException.class);
        loop.set(false);
        assertThat(view.get(0).get()).containsExactly(0, 1, 2);
    }

    @Test
    void aSumForgetsAHugeAmountThatLeft() {
        var amounts = ListVar.of(List.of(0.1, 0.2, 0.3));
        List<Double> sums = valuesOf(amounts.sum(amount -> amount));
        amounts.add(1, Double.POSITIVE_INFINITY);
        amounts.set(1, 1e30);
        amounts.remove(1);
        amounts.clear();
        assertThat(sums).containsExactly(0.6, Double.POSITIVE_INFINITY, 1e30, 0.6, 0.0);
    }

    @Test
    void aGroupKeepsItsReadersQuietWhileOthersChange() {
        var words = ListVar.of(List.of("ant", "bee", "ape"));
        Groups<Character, String> groups = words.groupBy(word -> word.charAt(0));
        List<List<String>> withA = valuesOf(groups.group('a'));
        List<List<Character>> keys = valuesOf(groups.keys());

        words.add("bat");
        words.move(1, 0);
        words.removeIf(word -> word.startsWith("a"));

        assertThat(withA).containsExactly(List.of("ant", "ape"), List.of());
        assertThat(keys).containsExactly(List.of('a', 'b'), List.of('b', 'a'), List.of('b'));
    }

    @Test
    void aNewPredicateKeepsTheComputedsOfItemsThatReadTheirOwnSignals() {
        Var<Predicate<Row>> test = Var.of(row -> row.score().getAsInt() < 10);
        List<List<Row>> seen = valuesOf(ListVar.of(rows(10_000)).filterWith(test));
        test.set(row -> row.score().getAsInt() < 20);
        long bytes = Fixtures.allocatedBy(() -> test.set(row -> row.score().getAsInt() < 30));
        assertThat(seen).map(List::size).containsExactly(10, 20, 30);
        assertThat(bytes).isLessThan(10_000 * 20);
    }

    @Test
    void aRowIsLookedUpByItsKey() {
        var words = ListVar.of(List.of("ant"));
        Groups<Character, String> byLetter = words.groupBy(word -> word.charAt(0));
        List<String> seen = valuesOf(() -> byLetter.first('b').orElse("none"));
        words.add("bee");
        words.add("cat");
        assertThat(seen).containsExactly("none", "bee");
    }

    @Test
    void aDeepStackOfViewsWorks() {
        var list = ListVar.of(numbers(3));
        ListSignal<Integer> view = list;
        for (int level = 0; level < 2_000; level++) {
            view = view.mapEach(n -> n + 1).sorted(Comparator.reverseOrder());
        }
        List<List<Integer>> seen = valuesOf(view);
        list.remove(0);
        assertThat(seen).containsExactly(List.of(2_002, 2_001, 2_000), List.of(2_002, 2_001));
    }

    @Test
    void anUnobservedViewIsCollectedAndAnUnreadOneKeepsNoLaterItems() {
        ListVar<Object> list = ListVar.of(List.of("a", "b"));
        var limit = IntVar.of(0);
        ListSignal<Object> unread = list.filter(item -> true);
        assertThat(unread.get()).hasSize(2);
        var dropped = new WeakReference<>(observeBriefly(list, item -> limit.get() < 1));
        list.add(new Object());
        var passing = new WeakReference<>(list.remove(2));

        for (int tries = 0; tries < 20 && (dropped.get() != null || passing.get() != null); tries++) {
            System.gc();
        }

        assertThat(dropped.get()).isNull();
        assertThat(passing.get()).isNull();
        assertThat(unread.get()).hasSize(2 + limit.get());
    }

    private static Predicate<Object> observeBriefly(ListVar<Object> list, Predicate<Object> test) {
        list.filter(test)
                .sorted(Comparator.comparing(item -> 0))
                .watchChanges(change -> {})
                .close();
        return test;
    }
}
