package dev.ripple.bench;

import dev.ripple.fx.lists.Trees;
import dev.ripple.signals.Effect;
import dev.ripple.signals.collections.Hierarchy;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.SetVar;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A TreeView of a flat list with parent ids, ten children to a parent, and the total hours rolled up to the root. The peer
 * keeps its tree items and totals by hand, with a lookup by id. Each operation ends by counting the rows, as the next
 * frame would. There is no skin.
 */
@State(Scope.Thread)
@Fork(
        value = 1,
        jvmArgsAppend = {
            "-Xms2g",
            "-Xmx2g",
            "-Dglass.platform=Monocle",
            "-Dmonocle.platform=Headless",
            "-Dprism.order=sw"
        })
@Warmup(iterations = 14, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class TreeBenchmark {
    private record Task(int id, int parent, int hours) {}

    @Param({"ripple", "javafx"})
    public String library;

    @Param({"1000", "100000"})
    public int items;

    /** Whether every branch is open, or only the top two levels. */
    @Param({"false", "true"})
    public boolean allOpen;

    private final SplittableRandom random = new SplittableRandom(1);
    private final List<Task> plain = new ArrayList<>();

    @SuppressWarnings("NullAway.Init")
    private Tree tree;

    private interface Tree {
        void replace(Task task);

        long total();

        TreeView<Task> view();
    }

    @Setup
    public void fill() {
        Platform.startup(() -> {});
        for (int id = 0; id < items; id++) {
            plain.add(new Task(id, id == 0 ? -1 : (id - 1) / 10, 1));
        }
        build();
    }

    @Benchmark
    public int build() {
        int open = allOpen ? items / 10 : 11;
        tree = library.equals("ripple") ? new Bound(plain, open) : new ByHand(plain, open);
        return tree.view().getExpandedItemCount();
    }

    /** Changes a leaf's hours. */
    @Benchmark
    public int edit() {
        Task leaf = anyLeaf();
        return replace(new Task(leaf.id(), leaf.parent(), random.nextInt(100)));
    }

    /** Gives a leaf another parent. */
    @Benchmark
    public int move() {
        Task leaf = anyLeaf();
        return replace(new Task(leaf.id(), random.nextInt(items / 10), leaf.hours()));
    }

    private Task anyLeaf() {
        return plain.get(random.nextInt(items / 10, items));
    }

    private int replace(Task task) {
        plain.set(task.id(), task);
        tree.replace(task);
        return tree.view().getExpandedItemCount();
    }

    @TearDown
    public void check() {
        Platform.exit();
        if (tree.total() != plain.stream().mapToLong(Task::hours).sum()
                || (allOpen && tree.view().getExpandedItemCount() != items)) {
            throw new IllegalStateException("The tree differs from its items.");
        }
    }

    /** Times both ways and prints the ratios. The arguments are JMH's. */
    public static void main(String[] args) throws Exception {
        Comparison.run(TreeBenchmark.class, args).print();
    }

    private static final class Bound implements Tree {
        private final TreeView<Task> view = new TreeView<>();
        private final ListVar<Task> tasks;
        private long total;

        Bound(List<Task> items, int open) {
            tasks = ListVar.of(items);
            Hierarchy<Task> tree = Hierarchy.of(tasks, Task::id, Task::parent);
            ToLongFunction<Task> hours = tree.sumLong(Task::hours);
            Task top = items.get(0);
            Effect.of(() -> total = hours.applyAsLong(top));
            Trees.bindExpanded(view, SetVar.of(IntStream.range(0, open).boxed().toList()));
            Trees.bindItems(view, tree.roots(), Task::id, tree::children);
        }

        @Override
        public void replace(Task task) {
            tasks.set(task.id(), task);
        }

        @Override
        public long total() {
            return total;
        }

        @Override
        public TreeView<Task> view() {
            return view;
        }
    }

    private static final class ByHand implements Tree {
        private final List<TreeItem<Task>> byId = new ArrayList<>();
        private final long[] totals;
        private final TreeView<Task> view;

        ByHand(List<Task> items, int open) {
            totals = new long[items.size()];
            for (Task task : items) {
                var item = new TreeItem<>(task);
                item.setExpanded(task.id() < open);
                byId.add(item);
                if (task.parent() >= 0) {
                    byId.get(task.parent()).getChildren().add(item);
                }
                addUp(task, task.hours());
            }
            view = new TreeView<>(byId.get(0));
            view.getFocusModel().focus(-1);
        }

        private void addUp(Task task, int hours) {
            for (int id = task.id(); id >= 0; id = byId.get(id).getValue().parent()) {
                totals[id] += hours;
            }
        }

        @Override
        public void replace(Task task) {
            TreeItem<Task> item = byId.get(task.id());
            Task old = item.getValue();
            addUp(old, -old.hours());
            item.setValue(task);
            addUp(task, task.hours());
            if (old.parent() != task.parent()) {
                item.getParent().getChildren().remove(item);
                byId.get(task.parent()).getChildren().add(item);
            }
        }

        @Override
        public long total() {
            return totals[0];
        }

        @Override
        public TreeView<Task> view() {
            return view;
        }
    }
}
