package dev.ripple.fx.input;

import dev.ripple.fx.internal.EditingCells;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.cell.ComboBoxListCell;
import javafx.scene.control.cell.ComboBoxTableCell;
import javafx.scene.control.cell.ComboBoxTreeCell;
import javafx.scene.control.cell.ComboBoxTreeTableCell;
import org.jspecify.annotations.Nullable;

/** Commits the text that JavaFX holds back until Enter. */
final class PendingEdits {
    private PendingEdits() {}

    /** Commits the focused control, and every cell that is being edited: a cell stays open when a button takes the focus. */
    static void commit(Scene scene) {
        commitText(scene.getFocusOwner());
        EditingCells.under(scene.getRoot()).forEach(PendingEdits::commit);
    }

    private static void commitText(@Nullable Node control) {
        if (control instanceof TextInputControl text) {
            text.commitValue();
        } else if (control instanceof Spinner<?> spinner) {
            commitOrCancel(spinner::commitValue, spinner::cancelEdit);
        } else if (control instanceof ComboBox<?> box) {
            commitOrCancel(box::commitValue, box::cancelEdit);
        } else if (control instanceof DatePicker picker) {
            commitOrCancel(picker::commitValue, picker::cancelEdit);
        }
    }

    private static void commitOrCancel(Runnable commit, Runnable cancel) {
        try {
            commit.run();
        } catch (RuntimeException unparsable) {
            cancel.run();
        }
    }

    @SuppressWarnings("unchecked") // A stock cell's box holds values of the cell's type.
    private static <T> void commit(Cell<T> cell) {
        Node editor = EditingCells.editorOf(cell);
        commitText(editor);
        if (editor instanceof ComboBox<?> box && isStockComboCell(cell)) {
            cell.commitEdit((T) box.getValue());
        } else if (editor instanceof TextInputControl) {
            try {
                editor.fireEvent(new ActionEvent(editor, editor)); // Only its handler knows how to convert the text.
            } catch (RuntimeException failure) {
                if (!cell.isEditing()) {
                    throw failure; // The text was converted, so a handler of the commit failed.
                }
                cell.cancelEdit();
            }
        }
    }

    private static boolean isStockComboCell(Cell<?> cell) {
        return cell instanceof ComboBoxTableCell
                || cell instanceof ComboBoxTreeTableCell
                || cell instanceof ComboBoxListCell
                || cell instanceof ComboBoxTreeCell;
    }
}
