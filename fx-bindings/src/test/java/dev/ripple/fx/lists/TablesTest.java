package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.SetVar;
import java.lang.ref.WeakReference;
import java.util.Comparator;
import java.util.List;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Scene;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableColumn.SortType;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TablesTest extends WindowTest {
    private record Part(Var<String> name, Var<Integer> stock) {
        Part(String name, int stock) {
            this(Var.of(name), Var.of(stock));
        }
    }

    private final Part nut = new Part("nut", 10);
    private final Part bolt = new Part("bolt", 9);
    private final Part screw = new Part("Screw", 10);
    private final ListVar<Part> parts = ListVar.of(List.of(nut, bolt, screw));
    private final TableView<Part> table = new TableView<>();
    private final TableColumn<Part, String> name = Tables.addEditableColumn(table, "Name", Part::name);
    private final TableColumn<Part, Integer> stock =
            Tables.addColumn(table, "Stock", part -> part.stock().get());

    private void showTable() {
        onFx(() -> Tables.bindItems(table, parts));
        show(table);
    }

    private List<Part> rows() {
        return fromFx(() -> List.copyOf(table.getItems()));
    }

    private List<String> texts(TableColumn<Part, ?> column) {
        passFrames(2);
        return fromFx(() -> table.lookupAll(".table-cell").stream()
                .map(node -> (TableCell<?, ?>) node)
                .filter(cell -> column.equals(cell.getTableColumn()) && !cell.isEmpty())
                .sorted(Comparator.comparingInt(TableCell::getIndex))
                .map(cell -> String.valueOf(cell.getText()))
                .toList());
    }

    @Test
    void aHeaderSortsUpThenDownThenNotAtAllAndTheSelectionStays() {
        showTable();
        robot.clickOn("nut").clickOn("Name");
        assertThat(texts(name)).containsExactly("bolt", "nut", "Screw");
        assertThat(fromFx(() -> table.getSelectionModel().getSelectedIndex())).isEqualTo(1);
        robot.clickOn("nut").clickOn("Name");
        assertThat(texts(name)).containsExactly("Screw", "nut", "bolt");
        assertThat(fromFx(parts::get)).containsExactly(nut, bolt, screw);
        robot.clickOn("nut").clickOn("Name");
        assertThat(texts(name)).containsExactly("nut", "bolt", "Screw");
    }

    @Test
    void anEditInsideARowShowsAndPlacesTheRowAgain() {
        showTable();
        onFx(() -> table.getSortOrder().add(stock));
        onFx(() -> bolt.stock().set(8));
        assertThat(texts(stock)).containsExactly("8", "10", "10");
        onFx(() -> bolt.stock().set(11));
        assertThat(texts(name)).containsExactly("nut", "Screw", "bolt");
    }

    @Test
    void laterColumnsBreakTiesAndAColumnsOwnComparatorCounts() {
        stock.setSortType(SortType.DESCENDING);
        table.getSortOrder().addAll(List.of(stock, name));
        showTable();
        assertThat(rows()).containsExactly(nut, screw, bolt);
        onFx(() -> name.setComparator(Comparator.naturalOrder()));
        assertThat(rows()).containsExactly(screw, nut, bolt);
    }

    @Test
    void aPlainJavaFxColumnSortsAndFollowsItsProperties() {
        var weight = new SimpleIntegerProperty(1);
        var column = new TableColumn<Part, Number>("Weight");
        column.setCellValueFactory(cell -> cell.getValue().equals(bolt) ? weight : new SimpleIntegerProperty(5));
        table.getColumns().add(column);
        showTable();
        onFx(() -> table.getSortOrder().add(column));
        assertThat(rows()).containsExactly(bolt, nut, screw);
        onFx(() -> weight.set(9));
        assertThat(rows()).containsExactly(nut, screw, bolt);
    }

    @Test
    void aCommittedEditSetsTheRowsVar() {
        name.setCellFactory(TextFieldTableCell.forTableColumn());
        showTable();
        robot.clickOn("bolt");
        onFx(() -> table.edit(1, name));
        passFrames(2); // The layout that follows puts the item back into the editor.
        onFx(() -> ((TextField) table.lookup(".text-field")).setText("pin"));
        robot.type(KeyCode.ENTER);
        assertThat(fromFx(bolt.name()::get)).isEqualTo("pin");
    }

    @Test
    void aValueThatFailsIsBlankUntilItHeals() {
        var share = Tables.addColumn(table, "Share", part -> 90 / part.stock().get());
        showTable();
        onFx(() -> bolt.stock().set(0));
        assertThat(texts(share)).containsExactly("9", "null", "9");
        onFx(() -> bolt.stock().set(3));
        assertThat(texts(share)).containsExactly("9", "30", "9");
        assertThat(Uncaughts.take()).isNotEmpty().hasOnlyElementsOfType(ArithmeticException.class);
    }

    @Test
    void theModelDoesNotKeepASortedTableAlive() {
        SetVar<Part> selected = SetVar.of(List.of(nut));
        WeakReference<?> dropped = fromFx(() -> {
            var view = new TableView<Part>();
            TableColumn<Part, String> column =
                    Tables.addColumn(view, "Name", part -> part.name().get() + view.getId());
            Tables.addColumn(view, "Own", part -> "")
                    .setCellFactory(Cells.table((cell, part) ->
                            Fx.bind(cell.textProperty(), () -> part.name().get() + view.getId())));
            Tables.bindItems(view, parts);
            Selection.bind(view, part -> part, selected);
            view.getSortOrder().add(column);
            new Scene(view, 200, 200).snapshot(null);
            return new WeakReference<>(view);
        });
        passFrames(2);
        Gc.assertCollected(dropped);
        onFx(() -> parts.add(new Part("pin", 1)));
        assertThat(fromFx(() -> selected.get())).containsExactly(nut);
    }

    @Test
    void closingItsScopeEndsAColumnsEffects() {
        var price = Var.of(1);
        Scope scope = fromFx(() -> Scope.of(() -> Tables.addColumn(table, "Price", part -> price.get())));
        TableColumn<Part, ?> column = table.getColumns().get(2);
        showTable();
        onFx(() -> price.set(2));
        assertThat(texts(column)).containsExactly("2", "2", "2");

        onFx(scope::close);
        assertThat(fromFx(() -> price.node().orElseThrow().readers())).isEmpty();
        onFx(table::refresh);
        assertThat(texts(column)).containsExactly("2", "2", "2");
        assertThat(fromFx(() -> price.node().orElseThrow().readers())).isEmpty();
    }

    @Test
    void aRowThatHasLeftIsNotFollowed() {
        showTable();
        onFx(() -> parts.removeItem(bolt));
        assertThat(texts(stock)).containsExactly("10", "10");
        assertThat(fromFx(() -> bolt.stock().node().orElseThrow().readers())).isEmpty();
    }
}
