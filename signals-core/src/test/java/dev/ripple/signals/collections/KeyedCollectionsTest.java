package dev.ripple.signals.collections;

import static dev.ripple.signals.collections.Fixtures.numbers;
import static dev.ripple.signals.collections.Fixtures.rollBack;
import static dev.ripple.signals.collections.Fixtures.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class KeyedCollectionsTest {
    private final MapVar<String, Integer> stock = MapVar.of(Map.of("nuts", 1));
    private int calls;

    /** Many keys share a hash, or all of it but the top bits. */
    record Key(int id) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && key.id == id;
        }

        @Override
        public int hashCode() {
            return id % 3 == 0 ? id % 2 << 30 : id * 977;
        }
    }

    @Test
    void aReaderDependsOnItsOwnKeyEvenWhileThatIsAbsent() {
        List<Integer> bolts = valuesOf(() -> stock.get("bolts"));
        List<Boolean> present = valuesOf(() -> stock.containsKey("bolts"));

        stock.put("nuts", 2);
        stock.put("bolts", 5);
        stock.putAll(Map.of("bolts", 6, "nuts", 3));
        stock.set(Map.of("bolts", 6));
        stock.remove("bolts");

        assertThat(bolts).containsExactly(null, 5, 6, null);
        assertThat(present).containsExactly(false, true, false);
    }

    @Test
    void aKeysReaderFollowsAFormulaAndAPost() {
        try (var time = VirtualTime.install()) {
            var count = IntVar.of(2);
            List<Integer> nuts = valuesOf(stock.at("nuts"));
            stock.define(() -> Map.of("nuts", count.get()));
            count.set(3);
            stock.put("nuts", 4);
            CompletableFuture.runAsync(() -> stock.post(Map.of("nuts", 5))).join();
            time.advance(Duration.ZERO);
            assertThat(nuts).containsExactly(1, 2, 3, 4, 5);
        }
    }

    @Test
    void plainReadsClaimNoThread() {
        assertThat(CompletableFuture.supplyAsync(() -> stock.get("nuts")).join())
                .isEqualTo(1);
        assertThat(valuesOf(stock.at("nuts"))).containsExactly(1);
    }

    @Test
    void replacingAMapKeepsWhatWasMadeOfItsEqualEntries() {
        List<List<Integer>> seen = valuesOf(stock.entries().mapEach(entry -> ++calls));
        stock.mutate(copy -> copy.put("bolts", 2));
        assertThat(seen).containsExactly(List.of(1), List.of(1, 2));
    }

    @Test
    void aSetRerunsOnlyTheReadersOfTheItemsThatDiffer() {
        SetVar<Integer> picked = SetVar.of(List.of(1));
        numbers(10_000).forEach(n -> Effect.of(() -> calls += picked.contains(n) ? 100 : 1));
        calls = 0;

        picked.toggle(2);
        picked.set(Set.of(2));
        assertThat(picked.add(2)).isFalse();
        assertThat(picked.remove(3)).isFalse();

        assertThat(calls).isEqualTo(101);
        assertThat(picked.asReadOnly().items().get()).containsExactly(2);
    }

    @Test
    void movingASelectionRerunsTwoEffects() {
        var selected = Var.of(3);
        Selector<Integer> selector = Selector.of(selected);
        List<String> runs = new ArrayList<>();
        numbers(1_000).forEach(n -> Effect.of(() -> runs.add(n + " " + selector.isSelected(n))));
        runs.clear();

        selected.set(700);

        assertThat(runs).containsExactlyInAnyOrder("3 false", "700 true");
    }

    @Property(seed = "7", tries = 60, shrinking = ShrinkingMode.OFF)
    void aMapEqualsALinkedHashMapForWholeAndKeyReaders(@ForAll long seed) {
        var random = new Random(seed);
        MapVar<Key, Integer> map = MapVar.empty();
        Map<Key, Integer> model = new LinkedHashMap<>();
        Map<Key, List<Integer>> readers = new HashMap<>();
        List<List<Key>> keys = valuesOf(map.keys());
        for (int turn = 0; turn < 300; turn++) {
            var key = new Key(random.nextInt(90));
            int value = random.nextInt(4);
            Map<Key, Integer> before = map.get();
            switch (random.nextInt(8)) {
                case 0, 1, 2 -> assertThat(map.put(key, value)).isEqualTo(model.put(key, value));
                case 3 -> assertThat(map.remove(key)).isEqualTo(model.remove(key));
                case 4 -> readers.computeIfAbsent(key, absent -> valuesOf(() -> map.get(key)));
                case 5 ->
                    rollBack(() -> {
                        map.put(key, -1);
                        assertThat(map.at(key).get()).isEqualTo(-1);
                    });
                default -> {
                    model.remove(key);
                    model.put(key, value);
                    map.set(model);
                }
            }
            assertThat(List.copyOf(map.get().entrySet())).isEqualTo(List.copyOf(model.entrySet()));
            assertThat(before.equals(map.get())).isEqualTo(model.equals(before));
            assertThat(keys.get(keys.size() - 1)).isEqualTo(List.copyOf(model.keySet()));
            readers.forEach(
                    (read, seen) -> assertThat(seen.get(seen.size() - 1)).isEqualTo(model.get(read)));
        }
    }

    @Test
    void readersFromBeforeAndAfterAMapGrowsBothFollowTheirKeys() {
        MapVar<Integer, Integer> map = MapVar.empty();
        var seen = new int[2];
        Effect.of(() -> seen[0] = map.containsKey(-30_001) ? 1 : 0);
        for (int key = 0; key < 20_000; key++) {
            map.put(key, key);
        }
        Effect.of(() -> seen[1] = map.get(19_999));
        map.put(-30_001, 0);
        map.put(19_999, 7);
        assertThat(seen).containsExactly(1, 7);
    }
}
