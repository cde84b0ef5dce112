package dev.ripple.signals.history;

import static dev.ripple.signals.collections.Fixtures.allocatedBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrackEachTest {
    record Task(Var<String> title, Var<Boolean> done) {
        Task(String title) {
            this(Var.of(title), Var.of(false));
        }
    }

    private final Task plan = new Task("Plan");
    private final ListVar<Task> tasks = ListVar.of(List.of(plan));

    private History trackAll() {
        var history = History.of(tasks).trackEach(tasks, Task::title).trackEach(tasks, Task::done);
        return history;
    }

    @Test
    void aNewRowIsTrackedAndARemovedOneIsNotUntilUndoBringsItBack() {
        History history = trackAll();
        var ship = new Task("Ship");
        tasks.add(ship);
        ship.title().set("Ship it");
        history.step("Remove", () -> tasks.removeItem(ship));
        ship.done().set(true);
        assertThat(history.undoLabel().get()).isEqualTo("Remove");

        history.undo();
        ship.title().set("Ship now");
        history.undo();
        assertThat(ship.title().get()).isEqualTo("Ship it");
        history.undo();
        assertThat(ship.title().get()).isEqualTo("Ship");
        assertThat(ship.done().get()).isTrue();
    }

    @Test
    void anEditThatTakesItsRowOutOfAFilterIsUndone() {
        var history = History.of().trackEach(tasks.filter(task -> !task.done().get()), Task::done);
        plan.done().set(true);
        history.undo();
        assertThat(plan.done().get()).isFalse();
        history.redo();
        assertThat(plan.done().get()).isTrue();
    }

    @Test
    void aFeedMayAddAndOverwriteRowsEvenWhileTheyAreRemoved() {
        History history = trackAll();
        var fed = new Task("Fed");
        History.ignoring(() -> tasks.add(fed));
        Signals.batch(() -> {
            fed.title().set("Mine");
            plan.title().set("Mine");
            tasks.remove(0);
        });
        History.ignoring(() -> plan.title().set("Theirs"));

        history.undo();
        assertThat(tasks.get()).map(task -> task.title().get()).containsExactly("Theirs", "Fed");
        assertThat(history.dirty().get()).isFalse();
    }

    @Test
    void aVarStaysTrackedWhileAnyRowHasIt() {
        tasks.add(plan);
        var history = History.of().trackEach(tasks, Task::title);
        tasks.remove(0);
        plan.title().set("Edited");
        history.undo();
        assertThat(plan.title().get()).isEqualTo("Plan");
    }

    @Test
    void aRowWithNoVarIsRefusedByName() {
        assertThatThrownBy(() -> History.of().trackEach(tasks.named("tasks"), task -> null))
                .hasMessageContaining("A row of 'tasks' has no Var");
    }

    @Test
    void aRowThatAFeedRemovedIsCollected() {
        History history = trackAll();
        History.ignoring(() -> tasks.add(new Task("Passing")));
        var passing = new WeakReference<>(tasks.get().get(1).title());
        History.ignoring(() -> tasks.remove(1));
        for (int tries = 0; tries < 20 && passing.get() != null; tries++) {
            System.gc();
        }
        assertThat(passing.get()).isNull();
        history.close();
    }

    @Test
    void anEditAFeedAndAnUndoCostLittleMoreInALongList() {
        assertThat(costAmong(50_000)).isLessThan(3 * costAmong(500));
    }

    private static long costAmong(int count) {
        var rows = ListVar.of(IntStream.range(0, count).mapToObj(Var::of).toList());
        var history = History.of(rows).trackEach(rows, row -> row);
        Runnable round = () -> {
            rows.get().get(7).set(-1);
            rows.add(Var.of(0));
            History.ignoring(() -> rows.add(count / 2, Var.of(0)));
            history.undo();
            history.undo();
        };
        round.run();
        return allocatedBy(round);
    }
}
