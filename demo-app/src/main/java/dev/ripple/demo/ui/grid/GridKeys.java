package dev.ripple.demo.ui.grid;

import dev.ripple.demo.ui.state.Completion;
import dev.ripple.demo.ui.state.Direction;
import dev.ripple.demo.ui.state.EditActions;
import dev.ripple.demo.ui.state.Editor;
import dev.ripple.demo.ui.state.Navigator;
import dev.ripple.demo.ui.state.WorkbookSession;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Excel's keys for moving, selecting and editing. The menus have those of the other commands. */
final class GridKeys {
    private final WorkbookSession session;
    private final Editor editor;
    private final Navigator navigator;

    GridKeys(WorkbookSession session) {
        this.session = session;
        editor = session.editor();
        navigator = session.navigator();
    }

    /** Handles a key that was pressed in the grid itself, and not in the field within it. */
    void pressed(KeyEvent key, Node grid) {
        if (key.getTarget().equals(grid) && (move(key) || advance(key) || command(key))) {
            key.consume();
        }
    }

    void typed(KeyEvent key, Node grid) {
        String typed = key.getCharacter();
        // Ctrl with Alt is AltGr, which types characters. So does Alt on a Mac, but with a letter it opens a menu.
        boolean shortcut = key.isMetaDown() || (key.isAltDown() ? typed.matches("[A-Za-z]") : key.isControlDown());
        boolean selectsRow = typed.equals(" ") && key.isShiftDown();
        if (key.getTarget().equals(grid)
                && !shortcut
                && !selectsRow
                && !typed.isEmpty()
                && !Character.isISOControl(typed.charAt(0))) {
            editor.typeOver(typed);
        }
    }

    /** Handles a key that was pressed while a draft is typed, and tells whether it was one that is not the text's. */
    boolean pressedInField(KeyEvent key) {
        boolean enter = key.getCode() == KeyCode.ENTER;
        if (complete(key)) {
            return true;
        }
        if (enter && key.isAltDown()) {
            editor.breakLine();
        } else if (enter && key.isShortcutDown()) {
            editor.commit(key.isShiftDown() ? Editor.Entry.ARRAY : Editor.Entry.EVERYWHERE);
        } else {
            switch (key.getCode()) {
                case ESCAPE -> editor.cancel();
                case F2 -> editor.toggleArrows();
                case F4 -> editor.cycleDollars();
                case HOME, END -> {
                    return false;
                }
                default -> {
                    return advance(key)
                            || ((editor.arrowsLeave() || !key.getCode().isArrowKey()) && move(key));
                }
            }
        }
        return true;
    }

    /** While there are suggestions, they have Up, Down, Tab and Esc. */
    private boolean complete(KeyEvent key) {
        Completion completion = session.completion();
        String chosen = completion.chosen().orElse(null);
        if (chosen == null || key.isShiftDown() || key.isShortcutDown()) {
            return false;
        }
        switch (key.getCode()) {
            case UP, KP_UP -> completion.move(-1);
            case DOWN, KP_DOWN -> completion.move(1);
            case TAB -> completion.accept(chosen);
            case ESCAPE -> completion.dismiss();
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean advance(KeyEvent key) {
        boolean back = key.isShiftDown();
        if (key.isShortcutDown() || (key.getCode() != KeyCode.ENTER && key.getCode() != KeyCode.TAB)) {
            return false;
        }
        navigator.advance(
                key.getCode() == KeyCode.ENTER
                        ? (back ? Direction.UP : Direction.DOWN)
                        : (back ? Direction.LEFT : Direction.RIGHT));
        return true;
    }

    private boolean move(KeyEvent key) {
        switch (key.getCode()) {
            case UP, KP_UP -> arrow(key, Direction.UP);
            case DOWN, KP_DOWN -> arrow(key, Direction.DOWN);
            case LEFT, KP_LEFT -> arrow(key, Direction.LEFT);
            case RIGHT, KP_RIGHT -> arrow(key, Direction.RIGHT);
            case PAGE_UP -> page(key, -1, key.isAltDown() ? Direction.LEFT : Direction.UP);
            case PAGE_DOWN -> page(key, 1, key.isAltDown() ? Direction.RIGHT : Direction.DOWN);
            case HOME -> navigator.home(key.isShortcutDown(), key.isShiftDown());
            case END -> navigator.end(key.isShortcutDown(), key.isShiftDown());
            default -> {
                return false;
            }
        }
        return true;
    }

    private void arrow(KeyEvent key, Direction direction) {
        if (key.isShortcutDown()) {
            navigator.jump(direction, key.isShiftDown());
        } else {
            navigator.step(direction, key.isShiftDown());
        }
    }

    private void page(KeyEvent key, int sign, Direction direction) {
        if (key.isShortcutDown()) {
            navigator.turnSheet(sign);
        } else {
            navigator.page(direction, key.isShiftDown());
        }
    }

    private boolean command(KeyEvent key) {
        EditActions edits = session.edits();
        KeyCode code = key.getCode();
        boolean shortcut = key.isShortcutDown() && !key.isAltDown();
        if (code == KeyCode.SPACE && (key.isControlDown() || key.isShiftDown())) {
            editor.steer(old -> key.isControlDown() ? old.wholeColumns() : old);
            editor.steer(old -> key.isShiftDown() ? old.wholeRows() : old);
        } else if (shortcut && (code == KeyCode.ADD || code == KeyCode.PLUS || code == KeyCode.EQUALS)) {
            edits.insert(edits.selectedAxis());
        } else if (shortcut && (code == KeyCode.SUBTRACT || code == KeyCode.MINUS)) {
            edits.delete(edits.selectedAxis());
        } else if (shortcut && code == KeyCode.Z && key.isShiftDown()) {
            edits.redo();
        } else {
            return plainCommand(code);
        }
        return true;
    }

    private boolean plainCommand(KeyCode code) {
        switch (code) {
            case F2 -> editor.begin(Editor.Field.CELL);
            case DELETE -> session.edits().clear();
            case BACK_SPACE -> editor.typeOver("");
            case ESCAPE -> {
                editor.cancel();
                session.transfer().unmark();
                session.calculation().abandon();
            }
            default -> {
                return false;
            }
        }
        return true;
    }
}
