package dev.ripple.fx.internal.rows;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TableView.TableViewSelectionModel;
import javafx.scene.control.TreeTableView.TreeTableViewSelectionModel;

/**
 * Reads and sets the rows of a selection model. A table's keeps its cells and its indexes apart, and a change with
 * several splices can leave the two at odds, so both are checked.
 */
final class SelectionModels {
    /** A model takes quadratic time to deselect rows. */
    private static final int MOST_TO_DESELECT = 5_000;

    private SelectionModels() {}

    static BitSet get(MultipleSelectionModel<?> model) {
        if (model instanceof TableViewSelectionModel<?> table) {
            return bitsOf(table.getSelectedCells().stream().map(cell -> cell.getRow()));
        }
        return model instanceof TreeTableViewSelectionModel<?> tree
                ? bitsOf(tree.getSelectedCells().stream().map(cell -> cell.getRow()))
                : indexes(model);
    }

    /** Tells whether a model has exactly these rows, and one of them as its selected item. */
    @SuppressWarnings("ReferenceEquality")
    static <R> boolean has(MultipleSelectionModel<R> model, BitSet wanted, Rows<R> rows) {
        int lead = model.getSelectedIndex();
        boolean leads = lead < 0
                ? wanted.isEmpty() && model.getSelectedItem() == null
                : wanted.get(lead) && model.getSelectedItem() == rows.get(lead);
        return leads && wanted.equals(indexes(model)) && wanted.equals(get(model));
    }

    /** Selects exactly these rows, with {@code lead} as the selected item. */
    static void set(MultipleSelectionModel<?> model, BitSet wanted, int lead) {
        clear(model);
        if (!wanted.isEmpty()) {
            model.selectIndices(wanted.nextSetBit(0), wanted.stream().skip(1).toArray());
            model.select(lead);
        }
    }

    static void clear(MultipleSelectionModel<?> model) {
        List<Integer> indexes = model.getSelectedIndices();
        if (indexes.size() > MOST_TO_DESELECT) {
            indexes.clear();
        }
        model.clearSelection();
        if (!indexes.isEmpty()) {
            indexes.clear();
        }
    }

    private static BitSet indexes(MultipleSelectionModel<?> model) {
        return bitsOf(model.getSelectedIndices().stream());
    }

    private static BitSet bitsOf(Stream<Integer> rows) {
        var bits = new BitSet();
        rows.filter(row -> row >= 0).forEach(bits::set);
        return bits;
    }
}
