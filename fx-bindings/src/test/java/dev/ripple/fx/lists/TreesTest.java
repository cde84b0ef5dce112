package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.Hierarchy;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.SetVar;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeSortMode;
import javafx.scene.control.TreeTableView;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TreesTest extends WindowTest {
    private record Folder(String name, ListVar<Folder> children) {
        Folder(String name, Folder... children) {
            this(name, ListVar.of(List.of(children)));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private final Folder b1 = new Folder("b1", new Folder("x"));
    private final Folder b = new Folder("b", new Folder("b2"), b1);
    private final Folder a = new Folder("a");
    private final ListVar<Folder> roots = ListVar.of(List.of(b, a));
    private final TreeView<Folder> view = new TreeView<>();
    private final Screen screen = new Screen(view);
    private final Var<String> selected = Var.of(null);
    private final Var<Set<String>> expanded = Var.of(Set.of("b", "b1"));

    private Scope bind() {
        Trees.bindExpanded(view, expanded);
        return Trees.bindItems(view, roots, Folder::name, Folder::children);
    }

    @Test
    void anEndlessTreeIsAskedOnlyForWhatIsShown() {
        var numbers = new TreeView<Long>();
        List<Long> asked = new ArrayList<>();
        onFx(() -> Trees.bindItems(numbers, ListVar.of(List.of(1L)), number -> number, number -> {
            asked.add(number);
            return ListVar.of(List.of(2 * number, 2 * number + 1));
        }));
        show(numbers);
        onFx(() -> {
            var keys = new Screen(numbers);
            keys.click(0);
            List.of(KeyCode.RIGHT, KeyCode.DOWN, KeyCode.RIGHT).forEach(keys::press);
            assertThat(keys.texts(0)).containsExactly("1", "2", "4", "5", "3");
            assertThat(asked).containsExactlyInAnyOrder(1L, 2L, 3L, 4L, 5L);
        });
    }

    @Test
    void anItemThatContainsItselfOpensOneLevelAtATime() {
        a.children().add(a);
        expanded.set(Set.of("a"));
        onFx(this::bind);
        show(view);
        assertThat(fromFx(() -> screen.texts(0))).containsExactly("b", "a", "a");
    }

    @Test
    void aBranchThatMovesStaysOpenAndSelectedWithNothingBound() {
        onFx(() -> Trees.bindItems(view, roots, Folder::name, Folder::children));
        show(view);
        onFx(() -> {
            List.of(1, 0, 2).forEach(row -> view.getTreeItem(row).setExpanded(true));
            screen.click(3);
            Signals.batch(() -> {
                a.children().add(new Folder("b1", new Folder("y"), new Folder("x")));
                b.children().remove(1);
            });
            assertThat(screen.texts(0)).containsExactly("b", "b2", "a", "b1", "y", "x");
            assertThat(view.getSelectionModel().getSelectedIndices()).containsExactly(5);
        });
        assertThat(fromFx(() -> view.getFocusModel().getFocusedIndex())).isEqualTo(5);
    }

    @Test
    void closingABranchKeepsTheSelectedKeyAndMovesTheFocusToIt() {
        onFx(() -> {
            bind();
            Selection.bindOne(view, Folder::name, selected);
        });
        show(view);
        onFx(() -> {
            screen.click(3);
            Screen.clickAt(screen.cell(0, 0), 10);
            assertThat(expanded.get()).containsExactly("b1");
            assertThat(selected.get()).isEqualTo("x");
            assertThat(view.getSelectionModel().getSelectedItem()).isNull();
            assertThat(view.getFocusModel().getFocusedIndex()).isZero();
            expanded.set(Set.of("b", "b1"));
            assertThat(view.getSelectionModel().getSelectedIndex()).isEqualTo(3);
        });
    }

    @Test
    void theArrowComesAndGoesWithTheChildrenOfAClosedItem() {
        expanded.set(Set.of());
        onFx(this::bind);
        show(view);
        onFx(() -> {
            b.children().clear();
            a.children().add(new Folder("new"));
            assertThat(screen.rows())
                    .extracting(row -> ((TreeCell<?>) screen.cell(row, 0)).getDisclosureNode())
                    .extracting(arrow -> arrow.isVisible() && arrow.getParent() != null)
                    .containsExactly(false, true);
        });
    }

    @Test
    void headersSortEachLevelOrOnlyTheFirst() {
        var table = new TreeTableView<Folder>();
        onFx(() -> {
            Trees.addColumn(table, "Name", Folder::name).setPrefWidth(200);
            Trees.bindItems(table, roots, Folder::name, Folder::children);
            Trees.bindExpanded(table, expanded);
        });
        show(table);
        robot.clickOn("Name");
        await(() -> new Screen(table).texts(0).equals(List.of("a", "b", "b1", "x", "b2")));
        onFx(() -> {
            table.setSortMode(TreeSortMode.ONLY_FIRST_LEVEL);
            assertThat(new Screen(table).texts(0)).containsExactly("a", "b", "b2", "b1", "x");
            assertThat(roots.get()).containsExactly(b, a);
        });
    }

    @Test
    void aListThatFailsKeepsItsRowsUntilItHeals() {
        var broken = Var.of(false);
        onFx(() -> {
            Trees.bindExpanded(view, expanded);
            Trees.bindItems(
                    view,
                    roots,
                    Folder::name,
                    folder -> ListSignal.computed(() -> {
                        if (broken.get() && folder.name().startsWith("b")) {
                            throw new IllegalStateException("offline");
                        }
                        return folder.children().get();
                    }));
        });
        show(view);
        onFx(() -> {
            assertThatThrownBy(() -> broken.set(true)).hasMessage("offline");
            roots.add(new Folder("bb", a));
            assertThat(screen.texts(0)).containsExactly("b", "b2", "b1", "x", "a", "bb");
            assertThat(Uncaughts.take()).singleElement().hasFieldOrPropertyWithValue("message", "offline");
            broken.set(false);
            assertThat(view.getTreeItem(5).isLeaf()).isFalse();
        });
    }

    @Test
    void theSelectionOfHandMadeItemsIsKeptByKeyToo() {
        onFx(() -> {
            var top = new TreeItem<>(b);
            top.setExpanded(true);
            view.setRoot(top);
            selected.set("a");
            Selection.bindOne(view, Folder::name, selected);
            top.getChildren().addAll(List.of(new TreeItem<>(b1), new TreeItem<>(a)));
            assertThat(view.getSelectionModel().getSelectedIndices()).containsExactly(2);
            view.setShowRoot(false);
            assertThat(view.getSelectionModel().getSelectedIndices()).containsExactly(1);
            top.getChildren().remove(1);
            assertThat(view.getSelectionModel().getSelectedIndices()).isEmpty();
            top.getChildren().get(0).setValue(a);
            assertThat(view.getSelectionModel().getSelectedIndices()).containsExactly(0);
            assertThat(selected.get()).isEqualTo("a");
        });
    }

    @Test
    void neitherARemovedBranchNorAClosedBindingIsFollowed() {
        Scope binding = fromFx(this::bind);
        show(view);
        onFx(() -> {
            b.children().remove(1);
            assertThat(b1.children().node().orElseThrow().readers()).isEmpty();
            binding.close();
            assertThat(b.children().node().orElseThrow().readers()).isEmpty();
            roots.clear();
            assertThat(screen.texts(0)).containsExactly("b", "b2", "a");
        });
    }

    @Test
    void itLivesAsLongAsTheViewAndNoLonger() {
        onFx(this::bind);
        show(view);
        WeakReference<?> dropped = fromFx(() -> {
            var table = new TreeTableView<Folder>();
            Trees.bindItems(
                    table, roots, Folder::name, folder -> folder.children().filter(child -> table.isVisible()));
            table.getSortOrder().add(Trees.addColumn(table, "Name", folder -> folder.name() + table.getId()));
            Trees.bindExpanded(table, expanded);
            Selection.bindOne(table, Folder::name, selected);
            new Scene(table, 200, 200).snapshot(null);
            return new WeakReference<>(table);
        });
        passFrames(2);
        Gc.assertCollected(dropped);
        onFx(() -> b1.children().clear());
        assertThat(fromFx(() -> screen.texts(0))).containsExactly("b", "b2", "b1", "a");
    }

    @Test
    void oneEditOfManyItemsCallsTheFunctionsOnlyAlongItsPath() {
        record Task(int id, Integer parent, int hours) {}
        int[] calls = {0};
        var table = new TreeTableView<Task>();
        var tasks = ListVar.of(IntStream.range(0, 20_000)
                .mapToObj(id -> new Task(id, id < 10 ? null : id / 10 - 1, 1))
                .toList());
        onFx(() -> {
            Hierarchy<Task> tree =
                    Hierarchy.of(tasks, task -> counted(calls, task.id()), task -> counted(calls, task.parent()));
            var hours = tree.sumLong(task -> counted(calls, task.hours()));
            Trees.bindItems(
                    table,
                    tree.roots(),
                    task -> counted(calls, task.id()),
                    task -> counted(calls, tree.children(task)));
            table.getSortOrder().add(Trees.addColumn(table, "Hours", hours::applyAsLong));
            Trees.bindExpanded(
                    table, SetVar.of(IntStream.range(0, 2_000).boxed().toList()));
            Selection.bindOne(table, task -> counted(calls, task.id()), Var.of(5));
        });
        show(table);
        onFx(() -> {
            calls[0] = 0;
            tasks.set(19_999, new Task(19_999, 500, 1_000_000));
            assertThat(calls[0]).isLessThan(150);
            assertThat(table.getRoot().getChildren().get(9).getValue().id()).isEqualTo(3);
        });
    }

    private static <T> T counted(int[] calls, T result) {
        calls[0]++;
        return result;
    }
}
