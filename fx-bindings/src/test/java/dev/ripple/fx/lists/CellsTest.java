package dev.ripple.fx.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.Fx;
import dev.ripple.fx.support.Uncaughts;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import javafx.collections.FXCollections;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;

class CellsTest extends WindowTest {
    private final Set<String> observed = new HashSet<>();
    private final Var<String> a = Var.of("A");
    private final Var<String> b = Var.of("B");
    private final List<Signal<String>> rows = List.of(watched("a", a), watched("b", b));
    private final ListView<Signal<String>> list = new ListView<>(FXCollections.observableArrayList(rows));
    private final TableView<Signal<String>> table = new TableView<>(FXCollections.observableArrayList(rows));

    private Signal<String> watched(String name, Var<String> text) {
        Signal<Boolean> probe = Signal.pushed(true, sink -> {
            observed.add(name);
            return () -> observed.remove(name);
        });
        return Signal.computed(() -> probe.get() ? text.get() : "");
    }

    private ListCell<Signal<String>> listCell() {
        ListCell<Signal<String>> cell = list.getCellFactory().call(list);
        cell.updateListView(list);
        return cell;
    }

    private TableCell<Signal<String>, String> cellOf(TableColumn<Signal<String>, String> column) {
        TableCell<Signal<String>, String> cell = column.getCellFactory().call(column);
        cell.updateTableColumn(column);
        cell.updateTableView(table);
        return cell;
    }

    private void assertSafeUnderReuse(IndexedCell<?> cell) {
        cell.updateIndex(0);
        assertThat(cell.getText()).isEqualTo("A");
        assertThat(observed).containsExactly("a");
        cell.updateIndex(1);
        a.set("A2");
        b.set("B2");
        cell.layout();
        assertThat(cell.getText()).isEqualTo("B2");
        assertThat(observed).containsExactly("b");
        cell.updateIndex(-1);
        assertThat(cell.getText()).isNull();
        assertThat(observed).isEmpty();
    }

    @Test
    void aReusedListCellFollowsOnlyItsPresentRow() {
        list.setCellFactory(Cells.listText(Signal::get));
        assertSafeUnderReuse(listCell());
    }

    @Test
    void aReusedCellOfAColumnFollowsOnlyItsPresentRow() {
        assertSafeUnderReuse(cellOf(Tables.addColumn(table, "Text", Signal::get)));
    }

    @Test
    void aReusedTableCellNeedsNoColumnValue() {
        var column = new TableColumn<Signal<String>, String>();
        column.setCellFactory(Cells.table((cell, row) -> Fx.bind(cell.textProperty(), row::get)));
        table.getColumns().add(column);
        assertSafeUnderReuse(cellOf(column));
    }

    @Test
    void aReusedRowLosesTheStyleOfItsLastItem() {
        table.setRowFactory(Cells.row(
                (row, text) -> Fx.bindStyleClass(row, "first", () -> text.get().equals("A"))));
        TableRow<Signal<String>> row = table.getRowFactory().call(table);
        row.updateTableView(table);
        row.updateIndex(0);
        assertThat(row.getStyleClass()).contains("first");
        row.updateIndex(5);
        assertThat(row.getStyleClass()).doesNotContain("first");
    }

    @Test
    void theScopeThatMadeTheFactoryOwnsTheCellsAndNotTheOneThatUpdatesThem() {
        Scope view = Scope.of(() -> list.setCellFactory(Cells.listText(Signal::get)));
        ListCell<Signal<String>> cell = listCell();
        Scope.of(() -> cell.updateIndex(0)).close();
        assertThat(observed).containsExactly("a");
        view.close();
        assertThat(observed).isEmpty();
        cell.updateIndex(1);
        assertThat(cell.getText()).isEqualTo("B");
        assertThat(observed).isEmpty();
    }

    @Test
    void aCellThatFailsIsReportedAndCanBeReused() {
        a.set("");
        list.setCellFactory(Cells.listText(row -> row.get().substring(0, 1)));
        ListCell<Signal<String>> cell = listCell();
        cell.updateIndex(0);
        assertThat(Uncaughts.take()).singleElement().isInstanceOf(IndexOutOfBoundsException.class);
        cell.updateIndex(1);
        assertThat(cell.getText()).isEqualTo("B");
    }

    @Test
    void aCellThatFailedHealsHoweverItReadsItsSignals() {
        List<BiConsumer<ListCell<Signal<String>>, Signal<String>>> fills = List.of(
                (cell, row) -> Fx.bind(cell.textProperty(), () -> row.get().substring(0, 1)),
                (cell, row) -> cell.setText(row.get().substring(0, 1)));
        for (var fill : fills) {
            a.set("");
            list.setCellFactory(Cells.list(fill));
            ListCell<Signal<String>> cell = listCell();
            cell.updateIndex(0);
            assertThat(Uncaughts.take()).singleElement().isInstanceOf(IndexOutOfBoundsException.class);
            a.set("Zoe");
            assertThat(cell.getText()).isEqualTo("Z");
            cell.updateIndex(-1);
            assertThat(observed).isEmpty();
        }
    }
}
