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
        model.clearSelection();
        if (!model.getSelectedIndices().isEmpty()) {
            model.getSelectedIndices().clear();
        }
        if (!rows.isEmpty()) {
            model.clearAndSelect(anchor);
            model.selectIndices(
                    anchor, rows.stream().filter(row -> row != anchor).toArray());
            model.select(lead);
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
