package dev.ripple.fx.lists;

import dev.ripple.fx.support.Gestures;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TableCell;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeTableCell;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Looks at the cells of a list, table or tree, and sends its skin the events of a user, with no robot's delays. */
record Screen(Control control) {
    void layOut() {
        control.getScene().getRoot().applyCss();
        control.getScene().getRoot().layout();
        control.getScene().getRoot().layout();
    }

    VirtualFlow<?> flow() {
        return (VirtualFlow<?>) control.lookup(".virtual-flow");
    }

    /** Returns the indexes of the rows on screen. */
    List<Integer> rows() {
        layOut();
        List<Integer> rows = new ArrayList<>();
        IndexedCell<?> row = flow().isVisible() ? flow().getFirstVisibleCell() : null;
        for (; row != null && !row.isEmpty(); row = flow().getVisibleCell(row.getIndex() + 1)) {
            rows.add(row.getIndex());
        }
        return rows;
    }

    /** Returns a row's cell in a column, or the row's only cell. */
    IndexedCell<?> cell(int row, int column) {
        layOut();
        IndexedCell<?> whole = flow().getVisibleCell(row);
        List<Node> cells = whole.getChildrenUnmodifiable()
                .filtered(node -> node instanceof TableCell || node instanceof TreeTableCell);
        return cells.isEmpty() ? whole : (IndexedCell<?>) cells.get(column);
    }

    List<String> texts(int column) {
        return rows().stream().map(row -> cell(row, column).getText()).toList();
    }

    void click(int row, KeyCode... held) {
        IndexedCell<?> cell = cell(row, 0);
        clickAt(cell, cell.getWidth() - 4, held);
    }

    static void clickAt(Node node, double x, KeyCode... held) {
        Point2D at = node.localToScene(x, 8);
        boolean shift = List.of(held).contains(KeyCode.SHIFT);
        boolean shortcut = List.of(held).contains(KeyCode.SHORTCUT);
        for (var type : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
            node.fireEvent(new MouseEvent(
                    type,
                    at.getX(),
                    at.getY(),
                    0,
                    0,
                    MouseButton.PRIMARY,
                    1,
                    shift,
                    shortcut,
                    false,
                    shortcut,
                    type == MouseEvent.MOUSE_PRESSED,
                    false,
                    false,
                    false,
                    false,
                    true,
                    null));
        }
    }

    /** Returns the text field that has the focus, or null. */
    TextField editor() {
        return control.getScene().getFocusOwner() instanceof TextField field ? field : null;
    }

    void type(String text) {
        text.chars().forEach(letter -> Gestures.type(control.getScene().getFocusOwner(), Character.toString(letter)));
    }

    void press(KeyCode key) {
        Gestures.key(control.getScene().getFocusOwner(), key);
    }
}
