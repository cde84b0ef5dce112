package dev.ripple.demo.ui.grid;

import dev.ripple.demo.ui.state.EditText;
import dev.ripple.demo.ui.state.Editor;
import dev.ripple.demo.ui.state.Messages;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** A text field for the editor's draft, with its references coloured. One lies over the active cell, and one is the bar. */
public final class EditField extends TextField {
    private final Editor editor;
    /** Is set while the field and the draft are being made equal, from either side. */
    private boolean syncing;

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
        Effect.of(() -> {
            EditText draft = editor.draft();
            boolean typing = editor.typesIn(place);
            boolean editing = editor.isEditing();
            boolean visible = place == Editor.Field.BAR || (editing && editor.isAtHome());
            sync(() -> {
                if (!editing && hasKeys()) {
                    grid.requestFocus();
                }
                setVisible(visible);
                show(draft, typing);
            });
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

    private void show(EditText draft, boolean typing) {
        if (typing && hasKeys() && !getText().equals(draft.text())) {
            // Unlike setText, this can be undone.
            replaceText(0, getLength(), draft.text());
        } else if (!getText().equals(draft.text())) {
            setText(draft.text());
        }
        if (typing) {
            requestFocus();
            selectRange(draft.anchor(), draft.caret());
        }
    }

    private void report() {
        if (hasKeys()) {
            sync(() -> editor.type(new EditText(getText(), getAnchor(), getCaretPosition())));
        }
    }

    private void sync(Runnable change) {
        if (!syncing) {
            syncing = true;
            try {
                change.run();
            } finally {
                syncing = false;
            }
        }
    }
}
