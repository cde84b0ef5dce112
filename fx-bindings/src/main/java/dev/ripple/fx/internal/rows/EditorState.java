package dev.ripple.fx.internal.rows;

import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.DatePicker;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import org.jspecify.annotations.Nullable;

/** What the user has entered in a text field, spinner or box: its value, its text and the selection in that. */
record EditorState(@Nullable Object value, @Nullable String text, int anchor, int caret, boolean typed) {
    static EditorState of(@Nullable Node editor) {
        TextInputControl field = fieldOf(editor);
        Object value = editor instanceof ComboBoxBase<?> box ? box.getValue() : null;
        value = editor instanceof ChoiceBox<?> box ? box.getValue() : value;
        return field == null
                ? new EditorState(value, null, 0, 0, false)
                : new EditorState(
                        value, field.getText(), field.getAnchor(), field.getCaretPosition(), field.isUndoable());
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // The value came from a box of the same column.
    void enterInto(Node editor) {
        if (editor instanceof ComboBoxBase) {
            ((ComboBoxBase<Object>) editor).setValue(value);
        } else if (editor instanceof ChoiceBox) {
            ((ChoiceBox<Object>) editor).setValue(value);
        }
        TextInputControl field = fieldOf(editor);
        if (field != null && text != null && !text.equals(field.getText())) {
            field.replaceText(0, field.getLength(), text); // Unlike setText, this can be undone.
        }
    }

    void placeCaretIn(Node editor) {
        TextInputControl field = fieldOf(editor);
        if (field != null) {
            field.selectRange(anchor, caret);
        }
    }

    private static @Nullable TextInputControl fieldOf(@Nullable Node editor) {
        if (editor instanceof ComboBox<?> box && box.isEditable()) {
            return box.getEditor();
        } else if (editor instanceof DatePicker picker) {
            return picker.getEditor();
        } else if (editor instanceof Spinner<?> spinner) {
            return spinner.getEditor();
        }
        return editor instanceof TextInputControl field ? field : null;
    }
}
