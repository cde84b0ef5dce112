package dev.ripple.demo.ui.grid;

import dev.ripple.demo.ui.state.EditText;
import dev.ripple.demo.ui.state.Editor;
import dev.ripple.demo.ui.state.Messages;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** A text field for the editor's draft, with its references coloured. One lies over the active cell, and one is the bar. */
public final class EditField extends TextField {
    private final Editor editor;
    /** The text and the selection as one value, which is linked to the draft. */
    private final ObjectProperty<EditText> state = new SimpleObjectProperty<>(current());

    /** Makes the field for one place, which gives the keys back to {@code grid} when the typing ends. */
    public EditField(WorkbookSession session, Editor.Field place, Node grid) {
        editor = session.editor();
        setId(place == Editor.Field.CELL ? "cell-editor" : "formula");
        setAccessibleText("Cell input");
        setFocusTraversable(false);
        setSkin(new ColouredSkin(this, editor));
        Fx.bindPseudoClass(
                this,
                "danger",
                () -> editor.isEditing()
                        && session.messages()
                                .notice()
                                .filter(Messages.Notice::refusal)
                                .isPresent());
        state.addListener((value, old, draft) -> show(draft));
        Fx.bindBidirectional(state, editor.sharedDraft());
        Effect.of(() -> {
            boolean editing = editor.isEditing();
            if (!editing && hasKeys()) {
                grid.requestFocus();
            }
            setVisible(place == Editor.Field.BAR || (editing && editor.isAtHome()));
            if (editor.typesIn(place)) {
                Signals.runUntracked(() -> takeKeys(editor.draft()));
            }
        });
        List.of(textProperty(), anchorProperty(), caretPositionProperty())
                .forEach(property -> property.addListener((value, old, now) -> report()));
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> editor.begin(place));
        // A click in the cell's field is no click on the cell under it.
        addEventHandler(MouseEvent.MOUSE_PRESSED, MouseEvent::consume);
        var keys = new GridKeys(session);
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (keys.pressedInField(key)) {
                key.consume();
            }
        });
    }

    private boolean hasKeys() {
        return getScene() != null && equals(getScene().getFocusOwner());
    }

    private EditText current() {
        return new EditText(getText(), getAnchor(), getCaretPosition());
    }

    /** A text field selects all as it gets the keys, so the draft's selection is restored. */
    private void takeKeys(EditText draft) {
        requestFocus();
        show(draft);
    }

    private void show(EditText draft) {
        if (draft.equals(current())) {
            return;
        }
        if (!getText().equals(draft.text())) {
            if (hasKeys() && editor.isEditing()) {
                // Unlike setText, this can be undone.
                replaceText(0, getLength(), draft.text());
            } else {
                setText(draft.text());
            }
        }
        if (hasKeys()) {
            selectRange(draft.anchor(), draft.caret());
        }
    }

    private void report() {
        if (hasKeys() && editor.isEditing()) {
            state.set(current());
        }
    }
}
