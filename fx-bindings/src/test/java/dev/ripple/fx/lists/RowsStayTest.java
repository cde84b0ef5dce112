package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.lists.RowsUnderTest.Kind;
import dev.ripple.fx.lists.RowsUnderTest.Task;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.SetVar;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The scroll position, the selection and its anchor stay with their rows. */
class RowsStayTest extends WindowTest {
    private final ListVar<Task> tasks = ListVar.of(tasks(0, 200));
    private final SetVar<Integer> selected = SetVar.empty();
    private RowsUnderTest view;
    private Screen screen;

    private static List<Task> tasks(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(id -> new Task(id, null, Var.of("t" + id), Var.of(false)))
                .toList();
    }

    private void open(Kind kind) {
        view = fromFx(
                () -> RowsUnderTest.of(kind, tasks.sortedBy(task -> task.done().get()), selected, SetVar.empty()));
        screen = new Screen(view.control());
        show(view.control());
    }

    private String topOfScreen() {
        return screen.texts(1).get(0) + " at "
                + Math.round(screen.flow().getFirstVisibleCell().getLayoutY());
    }

    @ParameterizedTest
    @EnumSource
    void theSameRowsStayOnScreenUnlessItIsAtTheTop(Kind kind) {
        open(kind);
        onFx(() -> {
            tasks.addAll(0, tasks(300, 302));
            assertThat(topOfScreen()).isEqualTo("t300 at 0");
            screen.flow().scrollToTop(52);
            screen.layOut();
            screen.flow().scrollPixels(7);
            assertThat(topOfScreen()).isEqualTo("t50 at -7");
            tasks.addAll(0, tasks(400, 440));
            tasks.remove(3);
            assertThat(topOfScreen()).isEqualTo("t50 at -7");
            tasks.setAll(tasks(20, 200));
            assertThat(topOfScreen()).isEqualTo("t50 at -7");
            tasks.get().get(30).done().set(true);
            assertThat(screen.texts(1)).startsWith("t49", "t51", "t52");
        });
    }

    @ParameterizedTest
    @EnumSource
    void aSelectionMayEditTheListThatItSelectsFrom(Kind kind) {
        open(kind);
        onFx(() -> selected.watch(
                (old, ids) -> ids.forEach(id -> tasks.get().get(id).done().set(true))));
        onFx(() -> screen.click(1));
        onFx(() -> screen.click(3));
        onFx(() -> {
            assertThat(selected.get()).containsExactly(4);
            assertThat(view.selectedIds()).containsExactly(4);
            assertThat(screen.texts(1)).startsWith("t0", "t2", "t3", "t5");
        });
    }

    @Test
    void aClickMayEditAnOrdinaryListToo() {
        var words = FXCollections.observableArrayList("a", "b", "c", "d", "e");
        var table = new TableView<>(words);
        Var<String> word = Var.of(null);
        onFx(() -> {
            Tables.addColumn(table, "Word", item -> item);
            Selection.bindOne(table, item -> item, word);
            word.watch((old, picked) -> FXCollections.sort(words, Comparator.comparing(picked::equals)));
        });
        show(table);
        onFx(() -> new Screen(table).click(1));
        onFx(() -> new Screen(table).click(2));
        onFx(() -> new Screen(table).press(KeyCode.UP));
        onFx(() -> {
            assertThat(words).containsExactly("a", "c", "e", "d", "b");
            assertThat(table.getSelectionModel().getSelectedItems()).containsExactly("b");
        });
    }

    @ParameterizedTest
    @EnumSource
    void ifAskedItScrollsToWhatTheProgramSelects(Kind kind) {
        open(kind);
        onFx(() -> {
            selected.add(150);
            assertThat(screen.rows()).startsWith(0);
            Selection.scrollToSelected(view.control());
            selected.set(Set.of(100));
            assertThat(screen.rows()).startsWith(100);
            selected.set(Set.of(103));
            assertThat(screen.rows()).startsWith(100);
            Signals.batch(() -> {
                selected.set(Set.of(-1));
                tasks.addAll(0, tasks(-1, 0));
            });
            assertThat(screen.rows()).startsWith(0);
        });
    }

    @Test
    void shiftExtendsFromTheSameRowOfAVeryLargeSelection() {
        tasks.setAll(tasks(0, 5_100));
        open(Kind.TABLE);
        onFx(() -> {
            screen.click(2);
            screen.flow().scrollToTop(5_090);
            screen.click(5_095, KeyCode.SHIFT);
            tasks.addAll(0, tasks(-1, 0));
            ((TableView<?>) view.control()).scrollTo(0);
            screen.click(6, KeyCode.SHIFT);
            assertThat(selected.get()).containsExactlyInAnyOrder(2, 3, 4, 5);
        });
    }

    @Test
    void theFocusGoesToTheNextRowAndReturnsWithItsOwn() {
        open(Kind.LIST);
        onFx(() -> {
            screen.click(3);
            Task removed = tasks.remove(3);
            assertThat(view.focus().getFocusedIndex()).isEqualTo(3);
            assertThat(view.selectedIds()).isEmpty();
            tasks.add(7, removed);
            assertThat(view.focus().getFocusedIndex()).isEqualTo(7);
        });
    }

    @Test
    void aSelectionThatIsNotBoundFollowsItsRowsToo() {
        onFx(() -> {
            var words = ListVar.of(List.of("a", "b", "a", "c"));
            var table = new TableView<String>();
            Tables.bindItems(table, words);
            table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
            table.getSelectionModel().selectIndices(2, 3);
            words.set(1, "x");
            words.add(0, "a");
            assertThat(table.getSelectionModel().getSelectedIndices()).containsExactly(3, 4);
        });
    }
}
