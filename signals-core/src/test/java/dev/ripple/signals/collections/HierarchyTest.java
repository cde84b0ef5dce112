package dev.ripple.signals.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.signals.CycleException;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HierarchyTest {
    private record Task(int id, Integer parent, Var<Integer> hours) {
        Task(int id, Integer parent) {
            this(id, parent, Var.of(1));
        }
    }

    private final ListVar<Task> tasks = ListVar.empty();
    private final Hierarchy<Task> tree = Hierarchy.of(tasks, Task::id, Task::parent);

    @Test
    void randomEditsGiveTheTreeAndTotalsOfAFreshComputation() {
        var random = new Random(1);
        var least = Var.of(5);
        Predicate<Task> matches = task -> task.hours().get() >= least.get();
        Hierarchy<Task> filtered = tree.filter(matches);
        ToDoubleFunction<Task> hours = filtered.sum(task -> task.hours().get());
        Signal<String> shown =
                Signal.computed(() -> outline(filtered, filtered.roots().get(), hours));
        Effect.of(shown::get);
        for (int id = 1; id < 300; id++) {
            int index = random.nextInt(Math.max(1, tasks.get().size()));
            switch (tasks.get().size() < 10 ? 0 : random.nextInt(6)) {
                case 0 -> tasks.add(index, new Task(id, parentBelow(id, random), Var.of(random.nextInt(10))));
                case 1 -> tasks.remove(index);
                case 2 ->
                    tasks.update(index, task -> new Task(task.id(), parentBelow(task.id(), random), task.hours()));
                case 3 -> least.set(random.nextInt(10));
                default -> tasks.get().get(index).hours().set(random.nextInt(10));
            }
            List<Integer> ids = tasks.get().stream().map(Task::id).toList();
            List<Task> roots = tasks.get().stream()
                    .filter(task -> !ids.contains(task.parent()))
                    .toList();
            assertThat(shown.get()).isEqualTo(plainOutline(roots, matches, new double[1]));
        }
    }

    private Integer parentBelow(int id, Random random) {
        List<Integer> lower =
                tasks.get().stream().map(Task::id).filter(other -> other < id).toList();
        return lower.isEmpty() || random.nextInt(5) == 0 ? null : lower.get(random.nextInt(lower.size()));
    }

    private static String outline(Hierarchy<Task> of, List<Task> level, ToDoubleFunction<Task> hours) {
        return level.stream()
                .map(task -> task.id() + "=" + hours.applyAsDouble(task)
                        + outline(of, of.children(task).get(), hours))
                .toList()
                .toString();
    }

    private String plainOutline(List<Task> level, Predicate<Task> matches, double[] total) {
        List<String> lines = new ArrayList<>();
        for (Task task : level) {
            double[] own = {task.hours().get()};
            String below = plainOutline(
                    tasks.get().stream()
                            .filter(child -> Objects.equals(child.parent(), task.id()))
                            .toList(),
                    matches,
                    own);
            if (matches.test(task) || !below.equals("[]")) {
                lines.add(task.id() + "=" + own[0] + below);
                total[0] += own[0];
            }
        }
        return lines.toString();
    }

    @Test
    void anEditAddsUpOnlyItsOwnPath() {
        tasks.setAll(IntStream.range(0, 20_000)
                .mapToObj(id -> new Task(id, id == 0 ? null : (id - 1) / 10))
                .toList());
        int[] reads = {0};
        ToLongFunction<Task> hours = tree.sumLong(task -> {
            reads[0]++;
            return task.hours().get();
        });
        Task top = tasks.get().get(0);
        long[] total = {0};
        Effect.of(() -> total[0] = hours.applyAsLong(top));
        reads[0] = 0;
        tasks.get().get(19_999).hours().set(6);
        tasks.set(15_000, new Task(15_000, 7, Var.of(3)));
        assertThat(total[0]).isEqualTo(20_007);
        assertThat(reads[0]).isLessThan(30);
    }

    @Test
    void aDeepTreeHasATotal() {
        tasks.setAll(
                IntStream.range(0, 100).mapToObj(id -> new Task(id, id - 1)).toList());
        assertThat(tree.sumLong(task -> 1).applyAsLong(tasks.get().get(0))).isEqualTo(100);
    }

    @Test
    void itemsWhoseParentsFormARingHaveNoTotalUntilItIsBroken() {
        tasks.setAll(List.of(new Task(1, 2), new Task(2, 1)));
        ToLongFunction<Task> count = tree.sumLong(task -> 1);
        assertThatThrownBy(() -> count.applyAsLong(tasks.get().get(0))).isInstanceOf(CycleException.class);
        tasks.set(0, new Task(1, null));
        assertThat(count.applyAsLong(tree.roots().get().get(0))).isEqualTo(2);
    }

    private void makeChain(int levels) {
        tasks.setAll(IntStream.range(0, levels)
                .mapToObj(id -> new Task(id, id == 0 ? null : id - 1))
                .toList());
    }

    @Test
    void totalsAndFiltersWorkAtAnyDepth() {
        int levels = 5_000;
        makeChain(levels);
        Task top = tasks.get().get(0);
        var least = Var.of(2);
        var hours = tree.sumLong(task -> task.hours().get());
        Hierarchy<Task> found = tree.filter(task -> task.hours().get() >= least.get());
        var foundHours = found.sum(task -> task.hours().get());
        List<String> seen = new ArrayList<>();
        Effect.of(() -> seen.add(
                hours.applyAsLong(top) + " " + found.roots().get().size() + " " + (int) foundHours.applyAsDouble(top)));

        tasks.get().get(levels - 1).hours().set(3);
        least.set(4);
        tasks.remove(levels / 2);

        assertThat(seen)
                .containsExactly(
                        levels + " 0 1",
                        (levels + 2) + " 1 " + (levels + 2),
                        (levels + 2) + " 0 1",
                        levels / 2 + " 0 1");
    }

    @Test
    void aDeepTotalCanBeMadeAndReadInOneComputed() {
        makeChain(2_000);
        var total = Signal.computed(() -> Hierarchy.of(tasks, Task::id, Task::parent)
                .sumLong(task -> 1)
                .applyAsLong(tasks.get().get(0)));

        assertThat(total.get()).isEqualTo(2_000);
    }
}
