package dev.ripple.signals.collections;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Deferred;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The examples of docs/collections.md. */
class CollectionsGuideTest {
    record Task(String title, IntVar priority, Var<Boolean> done) {
        Task(String title, int priority) {
            this(title, IntVar.of(priority), Var.of(false));
        }
    }

    @Test
    void aViewFollowsTheListAndItsRows() {
        var write = new Task("Write", 2);
        var tasks = ListVar.of(List.of(write, new Task("Plan", 1)));
        ListSignal<String> agenda = tasks.filter(task -> !task.done().get())
                .sortedBy(task -> task.priority().get())
                .mapEach(Task::title);

        tasks.add(new Task("Ship", 3));
        write.priority().set(0); // places this one row again
        assertThat(agenda.get()).containsExactly("Write", "Plan", "Ship");
    }

    record Person(int id, String name) {}

    @Test
    void aReloadedListIsLookedUpAndSortedInSlices() {
        try (var time = VirtualTime.install()) {
            var people = ListVar.of(List.of(new Person(1, "Ann"), new Person(2, "Bob")));
            people.setAll(List.of(new Person(1, "Ann"), new Person(2, "Bobby"))); // only the second row changes

            Groups<Integer, Person> byId = people.groupBy(Person::id);
            Signal<String> name =
                    Signal.computed(() -> byId.first(2).map(Person::name).orElse("Nobody"));
            assertThat(name.get()).isEqualTo("Bobby");

            Deferred<List<Person>> shown = Deferred.of(people.sortedBy(Person::name), List.of());
            ListSignal<Person> rows = ListSignal.computed(shown);
            List<List<Person>> seen = Fixtures.valuesOf(rows);
            time.advance(Duration.ZERO);
            assertThat(seen).containsExactly(List.of(), people.get());
        }
    }

    @Test
    void aListenerKeepsACopy() {
        var names = ListVar.of(List.of("Ann", "Bob"));
        List<String> copy = new ArrayList<>(names.get());
        names.watchChanges(change -> change.applyTo(copy));
        names.set(0, "Cy");
        assertThat(copy).containsExactly("Cy", "Bob");
    }

    @Test
    void anEffectFollowsOneKey() {
        List<Integer> shown = new ArrayList<>();
        var stock = MapVar.of(Map.of("nuts", 4, "bolts", 9));
        Effect.of(() -> shown.add(stock.get("nuts")));
        stock.put("bolts", 8); // the effect does not run
        assertThat(shown).containsExactly(4);
    }
}
