package dev.ripple.fx.lists;

import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.fx.internal.Uncaught;
import dev.ripple.fx.internal.rows.RowTracker;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Var;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableColumnBase;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.cell.CheckBoxTableCell;
import javafx.scene.control.cell.CheckBoxTreeTableCell;
import javafx.util.Callback;
import org.jspecify.annotations.Nullable;

/** Gives the cells of a table's or tree table's column their values, and writes their edits. */
final class ColumnValues<S, T extends @Nullable Object> {
    /** A cell value factory that lets the column be sorted without making cell values. */
    record Factory<F, S, T extends @Nullable Object>(ColumnValues<S, T> values, Function<F, ObservableValue<T>> create)
            implements Callback<F, ObservableValue<T>> {
        @Override
        public ObservableValue<T> call(F features) {
            return create.apply(features);
        }
    }

    private final CapturedScope owner = new CapturedScope();
    private final TableColumnBase<?, T> column;
    final Function<? super S, ? extends T> value;
    private final @Nullable Function<? super S, ? extends Var<T>> field;

    private @Nullable Object inspectedFactory;
    private boolean hasCheckBoxes;

    private ColumnValues(
            TableColumnBase<?, T> column,
            Function<? super S, ? extends T> value,
            @Nullable Function<? super S, ? extends Var<T>> field) {
        this.column = column;
        this.value = value;
        this.field = field;
        column.setEditable(field != null);
        column.getProperties().compute(RowTracker.EDITED_FIELD, (key, old) -> field);
    }

    static <S, T extends @Nullable Object> ColumnValues<S, T> showing(
            TableColumnBase<?, T> column, Function<? super S, ? extends T> value) {
        return new ColumnValues<>(column, Objects.requireNonNull(value, "value"), null);
    }

    static <S, T extends @Nullable Object> ColumnValues<S, T> editing(
            TableColumnBase<?, T> column, Function<? super S, ? extends Var<T>> field) {
        Objects.requireNonNull(field, "field");
        return new ColumnValues<>(column, row -> field.apply(row).get(), field);
    }

    void showIn(TableColumn<S, T> shown) {
        shown.setCellValueFactory(new Factory<TableColumn.CellDataFeatures<S, T>, S, T>(this, cell -> {
            inspect(shown.getCellFactory(), () -> shown.getCellFactory().call(shown));
            return cellValue(cell.getValue(), () -> RowTracker.of(cell.getTableView()));
        }));
    }

    void showIn(TreeTableColumn<S, T> shown) {
        shown.setCellValueFactory(new Factory<TreeTableColumn.CellDataFeatures<S, T>, S, T>(this, cell -> {
            inspect(shown.getCellFactory(), () -> shown.getCellFactory().call(shown));
            return cellValue(cell.getValue().getValue(), () -> RowTracker.of(cell.getTreeTableView()));
        }));
    }

    /** Makes one cell with each new factory, to see whether it makes check boxes. */
    @SuppressWarnings("ReferenceEquality")
    private void inspect(@Nullable Object factory, Supplier<Object> newCell) {
        if (factory != inspectedFactory) {
            inspectedFactory = factory;
            Object cell = factory == null ? null : newCell.get();
            hasCheckBoxes = (cell instanceof CheckBoxTableCell<?, ?> box && box.getSelectedStateCallback() == null)
                    || (cell instanceof CheckBoxTreeTableCell<?, ?> ofTree
                            && ofTree.getSelectedStateCallback() == null);
        }
    }

    @SuppressWarnings("unchecked") // A column of check boxes holds Booleans.
    private ObservableValue<T> cellValue(S row, Supplier<RowTracker<?>> tracker) {
        var formula = new CellFormula<T>(
                owner,
                () -> orBlank(() -> value.apply(row)),
                field == null ? Runnable::run : update -> tracker.get().updateCell(row, column, update));
        return hasCheckBoxes
                ? (ObservableValue<T>) new CheckBoxValue(formula, ticked -> write(row, (T) ticked))
                : new CellValue<>(formula);
    }

    /** Writes a committed edit. {@code refresh} makes the table show its values anew. */
    void commit(Node table, S row, T edited, Runnable refresh) {
        if (table.isFocusWithin()) {
            table.requestFocus(); // A stock cell removes its editor first, so the focus would leave the table.
        }
        if (!write(row, edited)) {
            refresh.run(); // JavaFX 21 shows what was entered, not what the Var took.
        }
    }

    /** Sets a row's Var, and tells whether it now holds that value. */
    private boolean write(S row, T edited) {
        try {
            if (field != null) {
                Var<T> target = field.apply(row);
                target.set(edited);
                return Objects.equals(target.peek(), edited);
            }
        } catch (RuntimeException refused) {
            Uncaught.report(refused); // Thrown, it would leave the cell half way through its commit.
        }
        return false;
    }

    /** Returns null if the formula fails, and reports that. Thrown, it would abort the layout of the whole window. */
    @SuppressWarnings("NullAway") // To JavaFX, null is a blank cell of any type.
    static <T extends @Nullable Object> T orBlank(Supplier<T> formula) {
        try {
            return formula.get();
        } catch (RuntimeException failure) {
            Extensions.afterTurn(() -> Uncaught.report(failure));
            return null;
        }
    }
}
