package dev.ripple.signals.collections;

import static dev.ripple.signals.collections.Fixtures.changesOf;
import static dev.ripple.signals.collections.Fixtures.numbers;
import static dev.ripple.signals.collections.Fixtures.rollBack;
import static dev.ripple.signals.collections.Fixtures.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListChange.Splice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reloaded entities and items that changed in place reach every reader. Equal plain data reaches none. */
class NewDataTest {
    /** Equal by its id alone. */
    static final class Entity {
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

        @Override
        public String toString() {
            return name;
        }
    }

    record Plain(int id, List<String> tags) {}

    private static final Comparator<Entity> BY_NAME = Comparator.comparing(entity -> entity.name);

    private final Entity fresh = new Entity(1, "new");
    private final ListVar<Entity> list = ListVar.of(List.of(new Entity(1, "old")));

    private static List<String> textsOf(Supplier<?> read) {
        return valuesOf(() -> String.valueOf(read.get()));
    }

    private List<List<String>> observeEveryView() {
        Groups<Entity, Entity> groups = list.groupBy(entity -> entity);
        return Stream.<Supplier<?>>of(
                        list,
                        list.filter(entity -> true).sorted(BY_NAME).mapEach(entity -> entity.name),
                        list.sortedBy(entity -> entity.id),
                        list.mapEach(entity -> entity).mapEach(List::of),
                        list.concat(ListVar.empty()),
                        ListSignal.computed(list::get),
                        list.max(BY_NAME),
                        groups.group(fresh),
                        groups.values(),
                        list.mapByKey(entity -> entity, entity -> entity).get().get(0))
                .map(NewDataTest::textsOf)
                .toList();
    }

    private static void assertOldThenNew(List<String> seen) {
        assertThat(seen).hasSize(2);
        assertThat(seen.get(1)).isEqualTo(seen.get(0).replace("old", "new")).contains("new");
    }

    @Test
    void everyWayToReloadReachesEveryView() {
        List<Consumer<ListVar<Entity>>> reloads = List.of(
                rows -> rows.set(0, fresh),
                rows -> rows.setAll(List.of(fresh)),
                rows -> rows.define(() -> List.of(fresh)),
                rows -> rows.mutate(copy -> copy.set(0, fresh)),
                rows -> rows.setAllByKey(List.of(fresh), entity -> entity.id),
                rows -> rows.setAllByKey(List.of(fresh), entity -> entity.id, (old, next) -> next),
                rows -> Signals.batch(() -> {
                    rows.clear();
                    rows.add(fresh);
                }));
        for (var reload : reloads) {
            list.set(List.of(new Entity(1, "old")));
            List<List<String>> views = observeEveryView();
            reload.accept(list);
            views.forEach(NewDataTest::assertOldThenNew);
        }
    }

    @Test
    void aRefreshReachesEveryView() {
        List<List<String>> views = observeEveryView();
        list.get().get(0).name = "new";
        list.refresh(0);
        views.forEach(NewDataTest::assertOldThenNew);
    }

    @Test
    void aGroupShowsItsReloadedKeyWhileARowByThatKeyStays() {
        List<String> keys = textsOf(list.groupBy(entity -> entity).keys());
        List<List<Object>> rows = valuesOf(list.mapByKey(entity -> entity, entity -> new Object()));
        list.set(0, fresh);
        assertOldThenNew(keys);
        assertThat(rows).hasSize(1);
    }

    @Test
    void mapsAndSetsTakeReloadedValuesAndKeys() {
        MapVar<Entity, Entity> map = MapVar.of(Map.of(new Entity(1, "old"), new Entity(1, "old")));
        SetVar<Entity> set = SetVar.of(List.of(new Entity(1, "old")));
        var readers = Stream.<Supplier<?>>of(map.at(fresh), map.values(), map.keys(), set, set.items())
                .map(NewDataTest::textsOf)
                .toList();
        map.put(fresh, fresh);
        map.set(Map.of(fresh, fresh));
        set.set(Set.of(fresh));
        readers.forEach(NewDataTest::assertOldThenNew);
    }

    @Test
    void pollingEqualPlainDataRebuildsNothing() {
        Supplier<List<Plain>> poll = () -> numbers(100).stream()
                .map(id -> new Plain(id, List.of("t" + id)))
                .toList();
        var polled = Var.of(0);
        ListVar<Plain> rows = ListVar.of(poll.get());
        MapVar<Integer, List<Plain>> map = MapVar.of(Map.of(1, poll.get()));
        ListSignal<Plain> computed = ListSignal.computed(() -> polled.get() < 0 ? List.of() : poll.get());
        List<Object> seen = valuesOf(() -> List.of(rows.get(), map.get(), computed.get()));

        rows.setAll(poll.get());
        rows.set(3, poll.get().get(3));
        rows.setAllByKey(poll.get(), Plain::id);
        map.put(1, poll.get());
        map.set(Map.of(1, poll.get()));
        polled.set(1);

        assertThat(seen).hasSize(1);
    }

    @Test
    void aRefreshRunsFunctionsForItsItemAloneAndOutlastsOtherEditsOfItsBatch() {
        list.setAll(numbers(5_000).stream().map(id -> new Entity(id, "n" + id)).toList());
        List<Entity> asked = new ArrayList<>();
        ListSignal<Entity> view = list.filter(asked::add).sorted(BY_NAME);
        List<ListChange<Entity>> changes = changesOf(view);
        Entity edited = list.get().get(4_999);
        asked.clear();

        edited.name = "a";
        Signals.batch(() -> {
            list.refresh(4_999);
            list.set(4_999, edited);
            list.move(4_999, 0);
            list.removeIf(entity -> entity.id == 7);
            list.setAll(list.get());
        });

        assertThat(asked).containsExactly(edited);
        assertThat(changes.get(0).splices().get(0)).isEqualTo(new Splice<>(0, List.of(), List.of(edited)));
    }

    @Test
    void aRollbackDoesNotHideAChangeInPlace() {
        List<String> names = textsOf(list.mapEach(entity -> entity.name));
        rollBack(() -> {
            list.get().get(0).name = "new";
            list.add(0, new Entity(2, "gone"));
            list.refresh(1);
        });
        assertOldThenNew(names);
    }
}
