package dev.ripple.fx.internal.rows;

import dev.ripple.fx.internal.EditingCells;
import dev.ripple.fx.internal.rows.RowMarks.Mark;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Cell;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TableColumnBase;
import javafx.scene.control.TextInputControl;
import org.jspecify.annotations.Nullable;

/**
 * The user's typing in a cell, saved before an update and put back after it. A skin cancels the edit whenever the rows
 * change, and a stock cell overwrites its editor whenever it is updated. A text field that is always in its cell, and
 * has the focus, counts as well.
 */
@SuppressWarnings("ReferenceEquality")
final class OpenEdit<R> {
    private final ControlAccess<R> control;
    private final Rows<R> rows;
    private final int oldIndex;
    private final @Nullable Object oldItem;
    private final @Nullable TableColumnBase<?, ?> column;
    private final boolean editing;

    /** The row is looked for by each of its identities, and the first that is found counts. */
    private final List<RowMarks<R>> identities;

    private final List<EditorState> entered;
    /** Which of the cell's editors had the focus, or -1. */
    private final int focusedEditor;

    private final @Nullable Node focusOwner;
    private final EditorState focusOwnerState;

    @SuppressWarnings("NullAway") // A list may hold null.
    private OpenEdit(
            ControlAccess<R> control,
            Rows<R> rows,
            IndexedCell<?> cell,
            IndexedCell<?> rowCell,
            List<Function<R, @Nullable Object>> keys) {
        this.control = control;
        this.rows = rows;
        oldIndex = cell.getIndex();
        R row = rows.shownBy(rowCell);
        oldItem = rows.itemOf(row);
        column = ControlAccess.columnOf(cell);
        editing = cell.isEditing();
        identities = keys.stream().map(RowMarks<R>::new).toList();
        identities.forEach(marks -> marks.add(oldIndex, row));
        List<Node> editors = EditingCells.editorsOf(cell);
        entered = editors.stream().map(EditorState::of).toList();
        focusOwner = cell.getScene().getFocusOwner();
        focusedEditor = editors.indexOf(focusOwner);
        focusOwnerState = EditorState.of(focusOwner);
    }

    /** Returns null unless the user is typing in the control. {@code keys} gives a row's identities for a column. */
    static <R> @Nullable OpenEdit<R> save(
            ControlAccess<R> control,
            Rows<R> rows,
            Function<@Nullable TableColumnBase<?, ?>, List<Function<R, @Nullable Object>>> keys) {
        IndexedCell<?> cell = activeCell(control);
        IndexedCell<?> rowCell = cell == null ? null : control.cellAt(cell.getIndex(), null);
        return cell == null || rowCell == null || rowCell.isEmpty()
                ? null
                : new OpenEdit<>(control, rows, cell, rowCell, keys.apply(ControlAccess.columnOf(cell)));
    }

    /** Returns the cell that is being edited, or else the one whose text field has the focus. */
    static @Nullable IndexedCell<?> activeCell(ControlAccess<?> control) {
        if (control.node().getScene() == null) {
            return null;
        }
        if (control.isEditing()) {
            for (Cell<?> cell : EditingCells.under(control.node())) {
                if (isOnScreen(control, cell)) {
                    return (IndexedCell<?>) cell;
                }
            }
        } else if (control.node().getScene().getFocusOwner() instanceof TextInputControl field) {
            for (Node at = field; at != null; at = at.getParent()) {
                if (isOnScreen(control, at)) {
                    return (IndexedCell<?>) at;
                }
            }
        }
        return null;
    }

    private static boolean isOnScreen(ControlAccess<?> control, Node node) {
        return node instanceof IndexedCell<?> cell
                && control.cellAt(cell.getIndex(), ControlAccess.columnOf(cell)) == cell;
    }

    void carry(Consumer<RowMarks<R>> carry) {
        identities.forEach(carry);
    }

    /** Reopens the edit in its row, at the same place on screen. It is dropped if the row has left. */
    @SuppressWarnings("NullAway") // A placed mark has a row.
    void restore(ScrollKeeper<R> scroll) {
        RowMarks<R> found = identities.stream()
                .filter(marks -> !marks.anyMissing())
                .findFirst()
                .orElse(null);
        if (found == null) {
            return;
        }
        rows.locate(found);
        Mark<R> mark = found.placed().get(0);
        scroll.settle();
        scroll.scrollBy(mark.index - oldIndex);
        IndexedCell<?> cell = layOut(mark.index);
        if (cell != null && editing && !cell.isEditing()) {
            control.edit(-1, null);
            control.edit(mark.index, column);
            cell = layOut(mark.index);
        }
        if (cell != null && cell.isEditing() == editing) {
            fill(cell, rows.itemOf(mark.row) == oldItem);
        }
    }

    /** Lays the control out now, so that no later layout overwrites the editor and no key press misses it. */
    private @Nullable IndexedCell<?> layOut(int index) {
        for (int pass = 0; pass < 3 && (pass == 0 || control.node().isNeedsLayout()); pass++) {
            control.node().layout();
            if (control.cellAt(index, null) == null) {
                control.scrollTo(index);
            }
        }
        return control.cellAt(index, column);
    }

    private void fill(IndexedCell<?> cell, boolean sameItem) {
        cell.applyCss(); // A new editor selects all of its text when it gets its skin.
        List<Node> editors = EditingCells.editorsOf(cell);
        if (editors.size() != entered.size()) {
            return;
        }
        for (int i = 0; i < editors.size(); i++) {
            // A field that is always there may be linked to its item, which must not be given older text.
            if (editing || (sameItem && entered.get(i).typed())) {
                entered.get(i).enterInto(editors.get(i));
            }
        }
        Node toFocus = focusedEditor < 0 ? focusOwner : editors.get(focusedEditor);
        if (toFocus != null) {
            toFocus.requestFocus();
            focusOwnerState.placeCaretIn(toFocus);
        }
    }
}
