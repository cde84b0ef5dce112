package dev.ripple.signals.collections;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Var;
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
