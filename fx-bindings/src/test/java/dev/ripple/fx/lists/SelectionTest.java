package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.RandomEdits;
import dev.ripple.fx.support.RandomEdits.Row;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.SetVar;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class SelectionTest extends WindowTest {
    private record User(int id, String name) {}

    private final ListVar<User> users =
            ListVar.of(List.of(new User(1, "Cy"), new User(2, "Al"), new User(3, "Di"), new User(4, "Bo")));
    private final TableView<User> table = new TableView<>();
    private final SetVar<Integer> ids = SetVar.empty();
    private final Var<@Nullable Integer> id = Var.<@Nullable Integer>of(null);

    private List<String> selectedNames() {
        return table.getSelectionModel().getSelectedItems().stream()
                .map(User::name)
                .toList();
    }

    @Test
    void theSameKeysStaySelectedThroughAReloadAndASort() {
        onFx(() -> {
            Tables.addColumn(table, "Name", User::name);
            Tables.bindItems(table, users);
            Selection.bind(table, User::id, ids);
        });
        show(table);
        robot.clickOn("Di").press(KeyCode.SHORTCUT).clickOn("Cy").release(KeyCode.SHORTCUT);
        onFx(() ->
                users.setAll(List.of(new User(4, "Bob"), new User(3, "Abe"), new User(2, "Ali"), new User(1, "Cyd"))));
        assertThat(fromFx(this::selectedNames)).containsExactly("Abe", "Cyd");
        robot.clickOn("Name");
        onFx(() -> {
            assertThat(table.getSelectionModel().getSelectedIndices()).containsExactly(0, 3);
            assertThat(table.getFocusModel().getFocusedItem().name()).isEqualTo("Cyd");
            assertThat(ids.get()).containsExactlyInAnyOrder(1, 3);
        });
        robot.clickOn("Bob");
        assertThat(fromFx(() -> ids.get())).containsExactly(4);
    }

    @Test
    void aRowThatIsFilteredOutKeepsItsKeyAndNoNeighbourTakesOver() {
        onFx(() -> {
            var hidden = Var.of("");
            Tables.bindItems(table, users.filter(user -> !user.name().equals(hidden.get())));
            Selection.bindOne(table, User::id, id);
            table.getSelectionModel().select(2);
            hidden.set("Di");
            assertThat(selectedNames()).isEmpty();
            assertThat(table.getSelectionModel().getSelectedItem()).isNull();
            assertThat(id.get()).isEqualTo(3);
            hidden.set("Cy");
            assertThat(selectedNames()).containsExactly("Di");
        });
    }

    @Test
    void theVarSelectsAndClearsAndMayNameARowOfTheSameBatch() {
        onFx(() -> {
            var list = new ListView<>(Fx.observableList(users));
            id.set(2);
            Scope binding = Selection.bindOne(list, User::id, id);
            assertThat(list.getSelectionModel().getSelectedIndex()).isEqualTo(1);
            Signals.batch(() -> {
                id.set(5);
                users.add(new User(5, "Ed"));
            });
            assertThat(list.getSelectionModel().getSelectedIndex()).isEqualTo(4);
            list.getSelectionModel().clearSelection();
            assertThat(id.get()).isNull();
            binding.close();
            list.getSelectionModel().select(0);
            assertThat(id.get()).isNull();
        });
    }

    @Test
    void aPickThatTheModelTurnsDownIsTakenBack() {
        onFx(() -> {
            var even = Var.of(2);
            Tables.bindItems(table, users);
            Selection.bindOne(table, User::id, even.<Integer>convert(key -> key, key -> key - key % 2));
            table.getSelectionModel().select(2);
        });
        assertThat(fromFx(this::selectedNames)).containsExactly("Al");
        assertThat(fromFx(() -> table.getSelectionModel().getSelectedIndex())).isEqualTo(1);
    }

    @Test
    void shiftExtendsFromTheSameRowAfterAReload() {
        onFx(() -> {
            Tables.addColumn(table, "Name", User::name);
            Tables.bindItems(table, users);
            Selection.bind(table, User::id, ids);
        });
        show(table);
        robot.clickOn("Al");
        onFx(() -> users.setAll(List.of(new User(3, "Di"), new User(1, "Cy"), new User(4, "Bo"), new User(2, "Ali"))));
        passFrames(2);
        robot.press(KeyCode.SHIFT).clickOn("Bo").release(KeyCode.SHIFT);
        assertThat(fromFx(() -> ids.get())).containsExactlyInAnyOrder(2, 4);
    }

    @Test
    void itFollowsOrdinaryListsAndASwitchBetweenThem() {
        onFx(() -> {
            ids.add(4);
            Selection.bind(table, User::id, ids);
            table.setItems(FXCollections.observableArrayList(users.get()));
            table.getSortOrder().add(Tables.addColumn(table, "Name", User::name));
            assertThat(table.getSelectionModel().getSelectedIndices()).containsExactly(1);
            table.setItems(FXCollections.observableArrayList(new User(4, "Bea"), new User(9, "Zed")));
            assertThat(selectedNames()).containsExactly("Bea");
            assertThat(ids.get()).containsExactly(4);
        });
    }

    @Test
    void thousandsOfSelectedRowsSurviveAnInsertion() {
        onFx(() -> {
            var numbers = ListVar.of(IntStream.range(0, 6000).boxed().toList());
            var rows = new TableView<>(Fx.observableList(numbers));
            var list = new ListView<>(Fx.observableList(numbers));
            Selection.bind(rows, number -> number, ids);
            Selection.bind(list, number -> number, ids);
            rows.getSelectionModel().selectAll();
            List<Integer> all = numbers.get();
            numbers.add(3, -1);
            assertThat(List.copyOf(rows.getSelectionModel().getSelectedItems())).isEqualTo(all);
            assertThat(List.copyOf(list.getSelectionModel().getSelectedItems())).isEqualTo(all);
            assertThat(ids.get()).hasSize(6000);
        });
    }

    @Test
    void randomEditsAndPicksKeepATableAndAListOnTheirKeys() {
        for (int seed = 0; seed < 12; seed++) {
            var random = new Random(seed);
            var edits = new RandomEdits(seed, seed % 5 == 0 ? 400 : 20);
            onFx(() -> {
                SetVar<Integer> keys = SetVar.of(List.of(1, 5, 8, 13));
                var rows = new TableView<>(Fx.observableList(edits.view()));
                var list = new ListView<>(Fx.observableList(edits.view()));
                Selection.bind(rows, Row::id, keys);
                Selection.bind(list, Row::id, keys);
                List<MultipleSelectionModel<Row>> models = List.of(rows.getSelectionModel(), list.getSelectionModel());
                for (int step = 0; step < 40; step++) {
                    models.get(step % 2)
                            .select(random.nextInt(30)
                                    % Math.max(1, list.getItems().size()));
                    Set<Integer> before = keys.get();
                    edits.editInABatch();
                    assertThat(keys.get()).isEqualTo(before);
                    List<Row> expected = edits.expected().stream()
                            .filter(row -> before.contains(row.id()))
                            .toList();
                    models.forEach(model ->
                            assertThat(List.copyOf(model.getSelectedItems())).isEqualTo(expected));
                }
            });
        }
    }
}
