package dev.ripple.fx.lists;

import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TableView.TableViewSelectionModel;

/**
 * Reads and sets the rows of a selection model. A table's keeps its cells and its indexes apart, and a change with
 * several splices can leave the two at odds, so both are checked.
 */
record SelectedRows<S>(MultipleSelectionModel<S> model, Supplier<List<S>> items) {
    /** A model shifts its selection in time that grows with the rows times the selected rows. */
    private static final int MOST_TO_SHIFT = 32;
    /** A model takes quadratic time to deselect rows, or to add them to a selection. */
    private static final int MOST_TO_EDIT = 5_000;

    /** Spares the model a slow shift, ahead of a change of its items. */
    void clearIfMany() {
        if (model.getSelectedIndices().size() > MOST_TO_SHIFT) {
            clear();
        }
    }

    BitSet get() {
        BitSet rows = model instanceof TableViewSelectionModel<S> table
                ? bitsOf(table.getSelectedCells().stream().map(cell -> cell.getRow()))
                : indexes();
        return rows.get(0, items.get().size());
    }

    /** Leaves a model alone if it is right. With no rows, {@code anchor} and {@code lead} are -1. */
    void set(BitSet rows, int anchor, int lead) {
        if (rows.equals(indexes()) && rows.equals(get()) && leadsWithOneOf(rows)) {
            return;
        }
        clear();
        if (!rows.isEmpty()) {
            if (rows.cardinality() <= MOST_TO_EDIT) {
                model.clearAndSelect(anchor); // Only this call moves the anchor.
            }
            model.selectIndices(rows.nextSetBit(0), rows.stream().skip(1).toArray());
            model.select(lead);
        }
    }

    private void clear() {
        List<Integer> indexes = model.getSelectedIndices();
        if (indexes.size() > MOST_TO_EDIT) {
            indexes.clear();
        }
        model.clearSelection();
        if (!indexes.isEmpty()) {
            indexes.clear();
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean leadsWithOneOf(BitSet rows) {
        int lead = model.getSelectedIndex();
        return lead < 0
                ? rows.isEmpty() && model.getSelectedItem() == null
                : rows.get(lead) && model.getSelectedItem() == items.get().get(lead);
    }

    private BitSet indexes() {
        return bitsOf(model.getSelectedIndices().stream());
    }

    private static BitSet bitsOf(Stream<Integer> rows) {
        var bits = new BitSet();
        rows.filter(row -> row >= 0).forEach(bits::set);
        return bits;
    }
}
