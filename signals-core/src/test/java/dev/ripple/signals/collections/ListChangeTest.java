package dev.ripple.signals.collections;

import static dev.ripple.signals.collections.Fixtures.changesOf;
import static dev.ripple.signals.collections.Fixtures.numbers;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListChange.Splice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class ListChangeTest {
    @Test
    void aBatchIsOneChangeWithASpliceForEachSpot() {
        var list = ListVar.of(List.of("a", "b", "c", "d", "e"));
        List<ListChange<String>> changes = changesOf(list);
        Signals.batch(() -> {
            list.add("f");
            list.set(2, "C");
            list.remove(0);
        });

        assertThat(changes).hasSize(1);
        assertThat(changes.get(0).isPermutation()).isFalse();
        assertThat(changes.get(0).splices())
                .containsExactly(
                        new Splice<>(0, List.of("a"), List.of()),
                        new Splice<>(1, List.of("c"), List.of("C")),
                        new Splice<>(4, List.of(), List.of("f")));
    }

    @Test
    void aNewComparatorIsAPermutation() {
        Var<Comparator<Integer>> order = Var.of(Comparator.naturalOrder());
        List<ListChange<Integer>> changes = changesOf(ListVar.of(numbers(1_000)).sortedWith(order));
        order.set(Comparator.reverseOrder());

        ListChange<Integer> change = changes.get(0);
        assertThat(change.isPermutation()).isTrue();
        assertThat(List.of(change.from(), change.to())).containsExactly(0, 1_000);
        assertThat(numbers(1_000)).allMatch(index -> change.newIndexOf(index) == 999 - index);
    }

    @Property(seed = "31", tries = 200, shrinking = ShrinkingMode.OFF)
    void splicesReproduceTheListAndIndicesFollowTheItems(@ForAll long seed) {
        var random = new Random(seed);
        boolean repeats = random.nextBoolean();
        List<Integer> pool = numbers(repeats ? 3 : 4_000);
        ListVar<Integer> list = ListVar.empty();
        IntStream.range(0, random.nextInt(3_000)).forEach(n -> list.add(pool.get(n % pool.size())));
        List<Integer> before = list.get();
        int touched = 0;
        for (int edits = random.nextInt(20); edits > 0 && !list.get().isEmpty(); edits--) {
            int index = random.nextInt(list.get().size());
            switch (random.nextInt(3)) {
                case 0 -> list.remove(index);
                case 1 -> list.add(index, pool.get((3_000 + edits) % pool.size()));
                default -> list.move(index, random.nextInt(list.get().size()));
            }
            touched += 2;
        }
        List<Integer> after = list.get();

        ListChange<Integer> change = ListChange.between(before, after);

        List<Integer> copy = new ArrayList<>(before);
        change.applyTo(copy);
        assertThat(copy).isEqualTo(after);
        assertThat(before.equals(after)).isEqualTo(new ArrayList<>(before).equals(copy));
        List<Integer> kept = numbers(before.size()).stream()
                .filter(index -> change.newIndexOf(index) >= 0)
                .toList();
        assertThat(kept).allMatch(index -> after.get(change.newIndexOf(index)).equals(before.get(index)));
        assertThat(kept.stream().map(change::newIndexOf).distinct().count()).isEqualTo(kept.size());
        if (!repeats) {
            assertThat(kept).hasSize((int)
                    before.stream().filter(Set.copyOf(after)::contains).count());
            assertThat(change.splices().stream()
                            .mapToInt(splice ->
                                    splice.removed().size() + splice.added().size())
                            .sum())
                    .isLessThanOrEqualTo(touched);
        }
    }
}
