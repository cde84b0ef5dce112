package dev.ripple.fx.internal;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Cell;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableRow;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeTableRow;
import org.jspecify.annotations.Nullable;

/** Finds the cells that are being edited, and their editors, which JavaFX's controls do not tell. */
public final class EditingCells {
    private EditingCells() {}

    /** Returns the cells at or under a node that are being edited. A table's rows do not count as cells. */
    public static List<Cell<?>> under(Node root) {
        return SceneGraph.find(root, Node.class).stream()
                .filter(node -> node instanceof Cell<?> cell && cell.isEditing())
                .filter(node -> !(node instanceof TableRow || node instanceof TreeTableRow))
                .<Cell<?>>map(node -> (Cell<?>) node)
                .toList();
    }

    /** Returns the text field, spinner or box in a cell's graphic: the one that has the focus, or else the first. */
    public static @Nullable Node editorOf(Cell<?> cell) {
        List<Node> editors = editorsOf(cell);
        Node focused = cell.getScene() == null ? null : cell.getScene().getFocusOwner();
        return editors.isEmpty() ? null : editors.get(Math.max(0, editors.indexOf(focused)));
    }

    /** Returns the text fields, spinners and boxes in a cell's graphic. */
    public static List<Node> editorsOf(Cell<?> cell) {
        List<Node> found = new ArrayList<>();
        collectEditors(cell.getGraphic(), found);
        return found;
    }

    private static void collectEditors(@Nullable Node node, List<Node> found) {
        if (node instanceof TextInputControl
                || node instanceof Spinner
                || node instanceof ComboBoxBase
                || node instanceof ChoiceBox) {
            found.add(node);
        } else if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> collectEditors(child, found));
        }
    }
}
