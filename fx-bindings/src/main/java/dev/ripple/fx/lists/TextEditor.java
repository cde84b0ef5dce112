package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.Listening;
import dev.ripple.signals.Var;
import javafx.scene.control.Cell;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Shows a Var's text in a list's or tree's cell, and a text field for it while the cell is being edited. */
final class TextEditor {
    private TextEditor() {}

    /** Call this in the scope of the cell's item. */
    static <T> void fill(Cell<T> cell, Var<String> text) {
        var editing = Fx.booleanSignal(cell.editingProperty());
        Fx.bind(cell.textProperty(), () -> editing.getAsBoolean() ? "" : text.get());
        Listening.onChange(cell.editingProperty(), () -> {
            if (cell.isEditing()) {
                cell.setGraphic(field(cell, text));
            } else {
                removeField(cell);
            }
        });
    }

    /** The cell itself would hand the focus back only after this, when the field has left it. */
    private static void removeField(Cell<?> cell) {
        if (cell.getScene() != null
                && cell.getGraphic() != null
                && cell.getGraphic().equals(cell.getScene().getFocusOwner())) {
            (cell instanceof ListCell<?> ofList ? ofList.getListView() : ((TreeCell<?>) cell).getTreeView())
                    .requestFocus();
        }
        cell.setGraphic(null);
    }

    private static <T> TextField field(Cell<T> cell, Var<String> text) {
        var field = new TextField(text.peek());
        field.setOnAction(enter -> {
            enter.consume();
            cell.commitEdit(cell.getItem());
            text.set(field.getText());
        });
        field.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                key.consume();
                cell.cancelEdit();
            }
        });
        return field;
    }

    /** Call this once the cell's edit has started, which gives the focus to the control. */
    static void focus(Cell<?> cell) {
        if (cell.isEditing() && cell.getGraphic() instanceof TextField field) {
            field.selectAll();
            field.requestFocus();
        }
    }
}
