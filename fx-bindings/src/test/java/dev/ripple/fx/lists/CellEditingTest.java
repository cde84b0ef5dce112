package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Focus;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.CheckBoxTableCell;
import javafx.scene.control.cell.ChoiceBoxTableCell;
import javafx.scene.control.cell.ComboBoxTableCell;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CellEditingTest extends WindowTest {
    private record Day(int id, int minutes, Var<String> note) {
        Day(int id) {
            this(id, 0, Var.of("n" + id));
        }
    }

    private final ListVar<Day> days =
            ListVar.of(IntStream.range(0, 100).mapToObj(Day::new).toList());
    private final Day second = days.get().get(1);
    private final TableView<Day> table = new TableView<>();
    private final TableColumn<Day, String> note = new TableColumn<>("Note");
    private final TextField search = new TextField();
    private final Screen screen = new Screen(table);

    @BeforeEach
    void showTable() {
        onFx(() -> {
            table.getColumns().add(note);
            Tables.bindEditableColumn(note, Day::note);
            note.setCellFactory(TextFieldTableCell.forTableColumn());
            Tables.bindItems(table, days);
        });
        show(table, search);
    }

    private void startTyping() {
        table.edit(1, note);
        screen.layOut();
        screen.type("hlf");
        screen.editor().positionCaret(1);
    }

    private void finishTyping() {
        screen.layOut();
        screen.type("a");
        screen.press(KeyCode.ENTER);
    }

    @Test
    void theTextAndTheCaretFollowARowThatIsPushedFarDown() {
        onFx(() -> {
            startTyping();
            days.addAll(0, IntStream.range(100, 200).mapToObj(Day::new).toList());
            assertThat(table.getItems()).hasSize(200);
            assertThat(screen.rows()).startsWith(100, 101);
        });
        passFrames(2);
        onFx(this::finishTyping);
        assertThat(fromFx(second.note())).isEqualTo("half");
        assertThat(fromFx(table::isFocused)).isTrue();
    }

    @Test
    void withNoKeyARowThatKeepsItsVarIsTheSameRow() {
        onFx(() -> {
            startTyping();
            days.set(1, new Day(1, 30, second.note()));
            finishTyping();
            assertThat(second.note().get()).isEqualTo("half");
        });
    }

    @Test
    void withAKeyTheTextReachesTheReloadedRow() {
        onFx(() -> {
            Tables.bindItems(table, days, Day::id);
            screen.layOut();
            startTyping();
            days.setAll(List.of(new Day(2), new Day(0), new Day(1)));
            finishTyping();
            assertThat(days.get()).extracting(day -> day.note().get()).containsExactly("n2", "n0", "half");
        });
    }

    @Test
    void theTextNeverGoesToAnotherRow() {
        onFx(() -> {
            startTyping();
            days.set(1, new Day(500));
            assertThat(screen.texts(0)).startsWith("n0", "n500", "n2");
            assertThat(table.getEditingCell()).isNull();
        });
    }

    @Test
    void anOpenEditDoesNotTakeTheFocusFromAnotherField() {
        onFx(() -> {
            startTyping();
            search.requestFocus();
            screen.type("a");
            days.add(0, new Day(500));
            screen.type("b");
            assertThat(search.getText()).isEqualTo("ab");
            Focus.commitEdit(table.getScene());
            assertThat(second.note().get()).isEqualTo("hlf");
        });
    }

    @Test
    void aFieldThatIsAlwaysInItsCellKeepsTheFocusAndTheCaret() {
        onFx(() -> {
            note.setCellFactory(Cells.table((cell, day) -> {
                var field = new TextField();
                Fx.bindBidirectional(field.textProperty(), day.note());
                cell.setGraphic(field);
            }));
            table.refresh();
            screen.cell(1, 0).getGraphic().requestFocus();
            screen.editor().positionCaret(1);
            screen.type("x");
            days.add(0, new Day(500));
            screen.type("y");
            assertThat(days.get().subList(0, 3))
                    .extracting(day -> day.note().get())
                    .containsExactly("n500", "n0", "nxy1");
        });
    }

    @Test
    void aCellShowsWhatItsVarMadeOfAnEdit() {
        onFx(() -> {
            Tables.bindEditableColumn(
                    note,
                    day -> day.note()
                            .<String>convert(text -> text, text -> day.note().peek()));
            screen.layOut();
            startTyping();
            finishTyping();
            assertThat(screen.texts(0)).startsWith("n0", "n1");

            Tables.bindEditableColumn(note, day -> day.note().<String>convert(text -> text, text -> text.substring(9)));
            startTyping();
            finishTyping();
            assertThat(screen.texts(0)).startsWith("n0", "n1");
            assertThat(table.getEditingCell()).isNull();
        });
        assertThat(Uncaughts.take()).singleElement().isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aCheckBoxShowsAndSetsItsVarAndGoesBackIfThatRefuses() {
        Var<Boolean> open = Var.of(null);
        Var<Boolean> locked = Var.of(true).convert(on -> on, on -> true);
        onFx(() -> {
            var done = Tables.addEditableColumn(table, "Done", day -> day.id() == 0 ? open : locked);
            done.setCellFactory(CheckBoxTableCell.forTableColumn(done));
            Tables.addColumn(table, "Even", day -> day.id() % 2 == 0)
                    .setCellFactory(column -> new CheckBoxTableCell<>());
            assertThat(List.of(box(0, 1), box(1, 1), box(0, 2), box(1, 2)))
                    .extracting(CheckBox::isSelected)
                    .containsExactly(false, true, true, false);
            box(0, 1).fire();
            assertThat(open.get()).isTrue();
            open.set(false);
            assertThat(box(0, 1).isSelected()).isFalse();
            box(1, 1).fire();
        });
        assertThat(fromFx(() -> box(1, 1).isSelected())).isTrue();
    }

    private CheckBox box(int row, int column) {
        return (CheckBox) screen.cell(row, column).getGraphic();
    }

    @Test
    void rowsWaitWhileACellsDropDownIsOpen() {
        ChoiceBox<?> box = fromFx(() -> {
            note.setCellFactory(ChoiceBoxTableCell.forTableColumn("early", "late"));
            table.refresh();
            screen.layOut();
            table.edit(1, note);
            var editor = (ChoiceBox<?>) screen.cell(1, 0).getGraphic();
            editor.show();
            days.add(0, new Day(500));
            return editor;
        });
        passFrames(2);
        onFx(() -> {
            assertThat(box.isShowing()).isTrue();
            box.getSelectionModel().select(1);
            box.hide();
        });
        assertThat(fromFx(() -> screen.texts(0))).startsWith("n500", "n0", "late");
    }

    @Test
    void theTextOfAComboBoxCellSurvivesAndIsCommitted() {
        onFx(() -> {
            note.setCellFactory(column -> {
                var cell = new ComboBoxTableCell<Day, String>("early", "late");
                cell.setComboBoxEditable(true);
                return cell;
            });
            table.refresh();
            screen.layOut();
            table.edit(1, note);
            var box = (ComboBox<?>) screen.cell(1, 0).getGraphic();
            box.requestFocus();
            box.getEditor().selectAll();
            screen.type("no");
            days.move(1, 4);
            screen.type("on");
            Focus.commitEdit(table.getScene());
            assertThat(screen.texts(0)).startsWith("n4", "noon", "n5");
        });
    }
}
