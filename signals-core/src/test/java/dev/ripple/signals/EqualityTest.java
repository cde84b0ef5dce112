package dev.ripple.signals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.testing.Recorder;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Rule 3: equal plain data stops a change, and nothing else does. */
class EqualityTest {
    private static final class Entity {
        final int id;
        String name;

        Entity(int id, String name) {
            this.id = id;
            this.name = name;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Entity entity && entity.id == id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    private record ById(int id, String name) {
        @Override
        public boolean equals(Object other) {
            return other instanceof ById row && row.id == id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    private record Box(Object content) {}

    /** A list with an identity of its own, as an observable one has. */
    private static final class LiveList extends AbstractList<String> {
        @Override
        public String get(int index) {
            throw new IndexOutOfBoundsException(index);
        }

        @Override
        public int size() {
            return 0;
        }
    }

    /** Tells whether a Var, a computed and a watcher, which must agree, take {@code next} for a change. */
    private static boolean isChange(Object old, Object next) {
        var written = Var.of(old);
        var picksNext = BooleanVar.of(false);
        var fromVar = Recorder.of(written);
        var fromComputed = Recorder.of(picksNext.map(on -> on ? next : old));
        var watched = new ArrayList<Object>();
        written.watch((before, now) -> watched.add(now));

        written.set(next);
        picksNext.set(true);

        assertThat(fromVar.values()).hasSameSizeAs(fromComputed.values()).hasSize(watched.size() + 1);
        return !watched.isEmpty();
    }

    @Test
    void equalPlainDataIsNoChange() {
        var shared = new Entity(1, "a");
        List<Supplier<Object>> values = List.of(
                () -> "a".repeat(3),
                () -> Double.NaN,
                () -> new BigDecimal("1.50"),
                () -> LocalDate.of(2020, 1, 2).atTime(3, 4),
                () -> new UUID(1, 2),
                () -> Optional.of(new Box(1_000L)),
                () -> new Box(shared),
                () -> new ArrayList<>(List.of(new Box(TimeUnit.DAYS), shared)),
                () -> new TreeMap<>(Map.of("a", Set.of(1, 2), "b", Set.of())),
                () -> Map.entry("a", new Box(null)));

        assertThat(values).noneMatch(value -> isChange(value.get(), value.get()));
        assertThat(isChange(List.of(1, 2), new ArrayList<>(List.of(1, 2)))).isFalse();
    }

    @Test
    void anotherObjectWithAHandWrittenEqualsIsAChangeWhereverItLies() {
        List<Function<Object, Object>> wrappers = List.of(
                item -> item,
                Box::new,
                Optional::of,
                List::of,
                Set::of,
                item -> Map.of(item, 1),
                item -> Map.of(1, item));
        List<Function<String, Object>> items =
                List.of(name -> new Entity(1, name), name -> new ById(1, name), name -> new LiveList());

        for (Function<String, Object> item : items) {
            assertThat(wrappers)
                    .allMatch(wrap -> isChange(wrap.apply(item.apply("old")), wrap.apply(item.apply("new"))));
        }
    }

    @Test
    void orderCountsOnlyInCollectionsThatPromiseOne() {
        var wide = new HashSet<Integer>(1_000);
        wide.addAll(List.of(1, 16));
        assertThat(isChange(wide, new HashSet<>(List.of(1, 16)))).isFalse();
        assertThat(isChange(new LinkedHashSet<>(List.of(1, 2)), new LinkedHashSet<>(List.of(2, 1))))
                .isTrue();
        assertThat(isChange(List.of(1), Set.of(1))).isTrue();
        assertThat(isChange(0.0, -0.0)).isTrue();
    }

    @Test
    void dataThatContainsItselfIsAChange() {
        Supplier<Object> endless = () -> {
            var list = new ArrayList<Object>();
            list.add(list);
            return list;
        };

        assertThat(isChange(endless.get(), endless.get())).isTrue();
    }

    @Test
    void aWatcherFollowsTheSignalsOwnTest() {
        var always = Var.of("a", (old, next) -> false);
        var calls = new ArrayList<String>();
        always.watch((old, now) -> calls.add(old + now));

        always.set("a");

        assertThat(calls).containsExactly("aa");
    }

    @Test
    void aChangeInPlacePassesThroughEachComputedThatReturnsTheObject() {
        var entity = Var.of(new Entity(1, "old"));
        List<Signal<Entity>> ways = List.of(
                entity.map(same -> same).map(same -> same),
                Var.of(entity).flatMap(inner -> inner),
                entity.recover(failure -> null),
                entity.map(Box::new).map(box -> (Entity) box.content()),
                entity.map(List::of).map(list -> list.get(0)));
        var observed =
                ways.stream().map(way -> Recorder.of(way.map(e -> e.name))).toList();
        Signal<String> unobserved = entity.map(same -> same).map(e -> e.name);
        unobserved.get();
        var ids = Recorder.of(entity.map(e -> List.of(e.id)));

        entity.mutate(e -> e.name = "new");

        assertThat(observed).allSatisfy(names -> assertThat(names).containsExactly("old", "new"));
        assertThat(unobserved.get()).isEqualTo("new");
        assertThat(ids).containsExactly(List.of(1));
    }

    @Test
    void aLensOverAValueClassWritesOnceAndDoesNotLoop() {
        var box = Var.of(new Box(new Entity(1, "old")));
        Var<Object> content = box.field(Box::content, (old, next) -> new Box(next));
        var seen = Recorder.of(content);

        content.set(content.get());
        content.set(new Entity(1, "new"));

        assertThat(seen.values()).map(e -> ((Entity) e).name).containsExactly("old", "new");
    }
}
