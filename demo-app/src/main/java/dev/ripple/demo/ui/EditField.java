package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import java.util.regex.Pattern;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A text field for the editor's draft. One lies over the selected cell, and one is the formula bar. */
final class EditField extends TextField {
    private static final Pattern AWAITS_OPERAND = Pattern.compile("=(?:.*[-+*/^&=<>(,;])?\\s*");

    private final Editor editor;
    private final Grid grid;
    /** Typing over a cell leaves the arrow keys to the grid. F2 and the mouse give them to the text. */
    private boolean arrowsLeave;

    private @Nullable Pointing pointing;

    EditField(Editor editor, Grid grid, String id) {
        this.editor = editor;
        this.grid = grid;
        setId(id);
        setFocusTraversable(false);
        Fx.bindBidirectional(textProperty(), editor.draft());
        Fx.bindPseudoClass(this, "danger", () -> editor.refusal() != null);
        Effect.of(() -> {
            FormulaException refusal = editor.refusal();
            if (refusal != null && grid.lastField() == this) {
                Fx.later(() -> showFault(refusal));
            }
        });
        Fx.signal(focusedProperty()).watch((was, focused) -> {
            if (focused) {
                grid.noteFocus(this);
                editor.begin();
            }
        });
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            arrowsLeave = false;
            pointing = null;
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    }

    /** Starts to edit the cell's input, or for a typed character, what replaces it. */
    void begin(@Nullable String typed) {
        editor.begin();
        if (typed != null) {
            editor.draft().set(typed);
        }
        arrowsLeave = typed != null;
        pointing = null;
        requestFocus();
        end();
    }

    /** Writes a reference at the caret if the formula needs one there, in place of one that was just pointed at. */
    boolean pointAt(Address target, boolean extend) {
        Pointing last = currentPointing();
        int start = last != null ? last.start() : getSelection().getStart();
        if (!editor.isEditing() || !AWAITS_OPERAND.matcher(getText(0, start)).matches()) {
            return false;
        }
        Address anchor = extend && last != null ? last.anchor() : target;
        replaceText(start, getSelection().getEnd(), new Range(anchor, target).toString());
        pointing = new Pointing(anchor, target, start, getText(), getCaretPosition());
        grid.showPointed(new Range(anchor, target), target);
        return true;
    }

    private @Nullable Pointing currentPointing() {
        return pointing != null && pointing.text().equals(getText()) && pointing.caret() == getCaretPosition()
                ? pointing
                : null;
    }

    private void onKey(KeyEvent key) {
        KeyCode code = key.getCode();
        if (code == KeyCode.ESCAPE) {
            editor.cancel();
        } else if (code == KeyCode.F2) {
            arrowsLeave = !arrowsLeave;
        } else if (code == KeyCode.ENTER || code == KeyCode.TAB) {
            grid.navigate(key);
        } else if (arrowsLeave && code.isArrowKey()) {
            Pointing last = currentPointing();
            if (!pointAt(
                    Navigation.neighbour(last != null ? last.target() : editor.selected(), code), key.isShiftDown())) {
                grid.navigate(key);
            }
        } else {
            return;
        }
        key.consume();
        grid.focusUnlessEditing();
    }

    private void showFault(FormulaException refusal) {
        if (editor.isEditing()) {
            arrowsLeave = false;
            requestFocus();
            positionCaret(refusal.position());
        }
    }

    /** A reference that starts at {@code start}, and counts only while the text and the caret are as it left them. */
    private record Pointing(Address anchor, Address target, int start, String text, int caret) {}
}
