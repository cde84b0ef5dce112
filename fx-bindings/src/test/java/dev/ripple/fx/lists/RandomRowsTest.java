package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.tk.Toolkit;
import dev.ripple.fx.lists.RowsUnderTest.Kind;
import dev.ripple.fx.lists.RowsUnderTest.Task;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.SetVar;
import dev.ripple.signals.history.History;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TreeItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Mixes program writes, batches, undo and gestures on lists, tables and trees with their real skins. After each step the
 * Vars equal plain copies that only gestures and the program changed, the control shows them, and the user's work is
 * where it was. {@code -Dseeds=N} runs more seeds.
 */
class RandomRowsTest extends WindowTest {
    private static final int SEEDS = Integer.getInteger("seeds", 2);
    private static final int STEPS = 60;

    @ParameterizedTest
    @EnumSource
    void onlyGesturesAndTheProgramChangeTheModel(Kind kind) {
        Scene scene = show().getScene();
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new Random(seed * 0x9E3779B97F4A7C15L);
            Run run = fromFx(() -> new Run(kind, random, scene));
            try {
                for (int step = 0; step < STEPS; step++) {
                    onFx(run::step);
                    onFx(Toolkit.getToolkit()::firePulse);
                    onFx(run::check);
                    assertThat(Uncaughts.take()).isEmpty();
                }
            } catch (RuntimeException | AssertionError failure) {
                List<String> last = run.log.subList(Math.max(0, run.log.size() - 12), run.log.size());
                throw new AssertionError(kind + ", seed " + seed + ", after " + last, failure);
            }
        }
    }

    private static final class Run {
        final List<String> log = new ArrayList<>();
        private final Kind kind;
        private final Random random;
        private final ListVar<Task> tasks = ListVar.empty();
        private final Var<Integer> hidden = Var.of(-1);
        private final SetVar<Integer> selected = SetVar.empty();
        private final SetVar<Integer> expanded = SetVar.empty();
        private final History history;
        private final RowsUnderTest view;
        private final Screen screen;
        private int nextId;

        private final IdentityHashMap<Var<?>, Object> plainValues = new IdentityHashMap<>();
        private Set<Integer> plainSelected = Set.of();
        private Set<Integer> plainExpanded = Set.of();
        private boolean sorted;
        /** The ids of the rows that have the anchor, the focus and the edit, or null where that is not known. */
        private Integer anchor;

        private Integer focused;
        private Integer edited;
        private String typed;

        Run(Kind kind, Random random, Scene scene) {
            this.kind = kind;
            this.random = random;
            int size = List.of(6, 25, 70, 300).get(random.nextInt(4));
            IntStream.range(0, size).forEach(i -> tasks.add(newTask(nextId++)));
            history = History.of(tasks, selected, hidden);
            view = RowsUnderTest.of(kind, tasks.filter(this::passes), selected, expanded);
            screen = new Screen(view.control());
            scene.setRoot(new StackPane(view.control()));
            view.control().requestFocus();
            screen.layOut();
        }

        /** A parent's id is lower than its child's, so there are no rings. */
        private Task newTask(int id) {
            Integer parent = id == 0 || random.nextInt(3) == 0 ? null : random.nextInt(Math.min(id, 3 + id / 4));
            var task = new Task(id, parent, Var.of(word()), Var.of(random.nextBoolean()));
            plainValues.put(task.name(), task.name().get());
            plainValues.put(task.done(), task.done().get());
            return task;
        }

        private String word() {
            return "" + (char) ('a' + random.nextInt(26)) + (char) ('a' + random.nextInt(26));
        }

        private boolean passes(Task task) {
            return task.id() % 4 != hidden.get();
        }

        void step() {
            if (random.nextBoolean() || screen.rows().isEmpty()) {
                int writes = random.nextInt(3) == 0 ? 4 : 1;
                Set<Integer> before = plainSelected;
                Signals.batch(() -> {
                    IntStream.range(0, writes).forEach(i -> write());
                    plainSelected = Set.copyOf(selected.get());
                    plainExpanded = Set.copyOf(expanded.get());
                });
                if (!before.equals(plainSelected)) {
                    anchor = focused = null;
                }
            } else if (edited != null && random.nextInt(6) > 0) {
                continueEdit();
            } else {
                gesture();
            }
        }

        private void write() {
            int size = tasks.get().size();
            int index = random.nextInt(Math.max(1, size));
            int choice = size == 0 ? 0 : random.nextInt(12);
            log.add("write " + choice + " at " + index);
            switch (choice) {
                case 0 -> tasks.add(index, newTask(nextId++));
                case 1 -> tasks.remove(index);
                case 2 -> tasks.move(index, random.nextInt(size));
                case 3 -> tasks.update(index, task -> newTask(task.id()));
                case 4 -> hidden.set(random.nextInt(8));
                case 5 -> {
                    List<Task> shuffled = new ArrayList<>(tasks.get());
                    Collections.shuffle(shuffled, random);
                    tasks.setAll(shuffled);
                }
                case 6 ->
                    tasks.setAll(
                            tasks.get().stream().map(task -> newTask(task.id())).toList());
                case 7 -> selected.set(someIds());
                case 8 -> expanded.set(someIds());
                case 9 -> {
                    Task task = tasks.get().stream()
                            .filter(any -> Objects.equals(any.id(), edited) && random.nextBoolean())
                            .findFirst()
                            .orElse(tasks.get().get(index));
                    plainValues.put(task.name(), word());
                    task.name().set((String) plainValues.get(task.name()));
                    plainValues.put(task.done(), random.nextBoolean());
                    task.done().set((Boolean) plainValues.get(task.done()));
                }
                case 10 -> history.undo();
                default -> history.redo();
            }
        }

        private Set<Integer> someIds() {
            return new HashSet<>(
                    random.ints(random.nextInt(nextId), 0, nextId).boxed().toList());
        }

        private void gesture() {
            List<Integer> onScreen = screen.rows();
            // An editor makes its row taller, which can push a row at the edge off the screen.
            int edge = onScreen.size() > 10 ? 1 : 0;
            int row = onScreen.get(edge + random.nextInt(onScreen.size() - 2 * edge));
            int choice = random.nextInt(10);
            Task task = view.task(row);
            log.add("gesture " + choice + " on row " + row + " with id " + task.id());
            if (choice == 0 && kind.hasColumns()) {
                sorted = !sorted;
                view.sortByName().accept(sorted);
                focused = null;
            } else if (choice <= 2 && view.row().apply(row) instanceof TreeItem<?> item && !item.isLeaf()) {
                plainExpanded = toggled(plainExpanded, task.id());
                item.setExpanded(!item.isExpanded());
            } else if (edited != null) {
                screen.press(KeyCode.ESCAPE);
                edited = null;
            } else if (choice == 3) {
                screen.flow().scrollPixels(random.nextInt(600) - 250);
            } else if (choice == 4 && kind.hasColumns()) {
                plainValues.put(task.done(), !task.done().get());
                ((CheckBox) screen.cell(row, 2).getGraphic()).fire();
            } else if (choice <= 6) {
                view.editName().accept(row);
                screen.layOut();
                edited = task.id();
                typed = word();
                screen.type(typed);
            } else {
                click(row, choice);
            }
        }

        private void click(int row, int choice) {
            List<Integer> ids = expectedIds();
            Set<Integer> shown = new HashSet<>(plainSelected);
            shown.retainAll(ids);
            int id = ids.get(row);
            Set<Integer> picked;
            if (choice == 7 && anchor != null && anchor != id) {
                int from = ids.indexOf(anchor);
                picked = Set.copyOf(ids.subList(Math.min(from, row), Math.max(from, row) + 1));
                screen.click(row, KeyCode.SHIFT);
            } else if (choice == 8 || shown.contains(id)) {
                picked = toggled(shown, id);
                screen.click(row, KeyCode.SHORTCUT);
                anchor = null;
            } else {
                picked = Set.of(id);
                screen.click(row);
                anchor = id;
            }
            focused = picked.contains(id) ? id : null;
            // Picking the same rows again may or may not count as a change, which drops the keys of hidden rows.
            plainSelected = picked.equals(shown) && selected.get().equals(plainSelected) ? plainSelected : picked;
        }

        private static Set<Integer> toggled(Set<Integer> ids, int id) {
            Set<Integer> next = new HashSet<>(ids);
            if (!next.remove(id)) {
                next.add(id);
            }
            return next;
        }

        private void continueEdit() {
            if (random.nextInt(4) > 0) {
                log.add("type");
                typed += "x";
                screen.type("x");
            } else {
                log.add("commit");
                plainValues.put(view.task(expectedIds().indexOf(edited)).name(), typed);
                screen.press(KeyCode.ENTER);
                edited = null;
            }
        }

        private List<Integer> expectedIds() {
            return expectedRows().stream().map(Task::id).toList();
        }

        private List<Task> expectedRows() {
            List<Task> shown = new ArrayList<>(tasks.get());
            shown.removeIf(task -> !passes(task));
            if (sorted) {
                shown.sort(Comparator.comparing(task -> (String) plainValues.get(task.name())));
            }
            if (!kind.isTree()) {
                return shown;
            }
            Set<Integer> ids = new HashSet<>(shown.stream().map(Task::id).toList());
            Map<Integer, List<Task>> byParent = new HashMap<>();
            shown.forEach(task -> byParent.computeIfAbsent(
                            ids.contains(task.parent()) ? task.parent() : null, key -> new ArrayList<>())
                    .add(task));
            List<Task> rows = new ArrayList<>();
            flatten(null, byParent, rows);
            return rows;
        }

        private void flatten(Integer parent, Map<Integer, List<Task>> byParent, List<Task> rows) {
            for (Task task : byParent.getOrDefault(parent, List.of())) {
                rows.add(task);
                if (plainExpanded.contains(task.id())) {
                    flatten(task.id(), byParent, rows);
                }
            }
        }

        void check() {
            List<Integer> onScreen = screen.rows();
            assertThat(selected.get()).as("selected keys").isEqualTo(plainSelected);
            assertThat(expanded.get()).as("expanded keys").isEqualTo(plainExpanded);
            plainValues.forEach(
                    (field, value) -> assertThat((Object) field.get()).isEqualTo(value));

            List<Task> rows = expectedRows();
            List<Integer> ids = expectedIds();
            assertThat(IntStream.range(0, view.size().getAsInt())
                            .mapToObj(view::task)
                            .toList())
                    .isEqualTo(rows);
            assertThat(view.selectedIds())
                    .as("selected rows")
                    .isEqualTo(ids.stream().filter(plainSelected::contains).toList());
            anchor = ids.contains(anchor) ? anchor : null;
            focused = ids.contains(focused) ? focused : null;
            edited = ids.contains(edited) ? edited : null;
            if (focused != null) {
                assertThat(view.focus().getFocusedIndex()).as("focus").isEqualTo(ids.indexOf(focused));
            }
            assertThat(screen.editor() == null ? null : screen.editor().getText())
                    .as("typed text")
                    .isEqualTo(edited == null ? null : typed);
            onScreen.forEach(row -> checkCells(row, rows.get(row)));
        }

        private void checkCells(int row, Task task) {
            var name = screen.cell(row, 1);
            assertThat(name.isEditing()).as("editing of row %d", row).isEqualTo(Objects.equals(edited, task.id()));
            assertThat(screen.flow().getVisibleCell(row).isSelected())
                    .as("highlight of row %d", row)
                    .isEqualTo(plainSelected.contains(task.id()));
            if (!name.isEditing()) {
                assertThat(name.getText()).isEqualTo(task.name().get());
            }
            assertThat(name.getIndex()).isEqualTo(row);
            if (kind.hasColumns()) {
                assertThat(((CheckBox) screen.cell(row, 2).getGraphic()).isSelected())
                        .isEqualTo(task.done().get());
            }
        }
    }
}
