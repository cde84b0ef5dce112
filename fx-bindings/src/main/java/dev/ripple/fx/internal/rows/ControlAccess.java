package dev.ripple.fx.internal.rows;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.FocusModel;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.ScrollToEvent;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableColumnBase;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TablePositionBase;
import javafx.scene.control.TableView;
import javafx.scene.control.TreeTableCell;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTablePosition;
import javafx.scene.control.TreeTableView;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import org.jspecify.annotations.Nullable;

/** What a list view, a table, a tree view and a tree table have in common, though they share no type. */
@SuppressWarnings({"unchecked", "NullAway"
}) // R is the control's type of rows. To JavaFX, a null column is the whole row.
record ControlAccess<R>(Control node, ObservableValue<? extends MultipleSelectionModel<R>> selectionModel) {
    /** The entry of a control's properties in which JavaFX keeps the row from which Shift extends the selection. */
    static final String ANCHOR = "anchor";

    @Nullable FocusModel<R> focusModel() {
        if (node instanceof ListView<?> list) {
            return (FocusModel<R>) list.getFocusModel();
        } else if (node instanceof TableView<?> table) {
            return (FocusModel<R>) table.getFocusModel();
        } else if (node instanceof TreeView<?> tree) {
            return (FocusModel<R>) tree.getFocusModel();
        }
        return (FocusModel<R>) ((TreeTableView<?>) node).getFocusModel();
    }

    /** Returns the property that changes last when the focus moves. */
    ObservableValue<?> focusProperty(FocusModel<R> model) {
        return model instanceof TreeTableView.TreeTableViewFocusModel<?> tree
                ? tree.focusedCellProperty()
                : model.focusedIndexProperty();
    }

    @Nullable TableColumnBase<?, ?> focusedColumn() {
        FocusModel<R> model = focusModel();
        if (model instanceof TableView.TableViewFocusModel<?> table) {
            return table.getFocusedCell().getTableColumn();
        }
        return model instanceof TreeTableView.TreeTableViewFocusModel<?> tree
                ? tree.getFocusedCell().getTableColumn()
                : null;
    }

    <S> void focus(int row, @Nullable TableColumnBase<?, ?> column) {
        FocusModel<R> model = focusModel();
        if (column instanceof TableColumn) {
            ((TableView.TableViewFocusModel<S>) model).focus(row, (TableColumn<S, ?>) column);
        } else if (column instanceof TreeTableColumn) {
            ((TreeTableView.TreeTableViewFocusModel<S>) model).focus(row, (TreeTableColumn<S, ?>) column);
        } else if (model != null) {
            model.focus(row);
        }
    }

    /** Returns -1 if there is no anchor. */
    int anchor() {
        Object anchor = node.getProperties().get(ANCHOR);
        if (anchor instanceof TablePositionBase<?> position) {
            return position.getRow();
        }
        return anchor instanceof Integer row ? row : -1;
    }

    @Nullable TableColumnBase<?, ?> anchorColumn() {
        return node.getProperties().get(ANCHOR) instanceof TablePositionBase<?> position
                ? position.getTableColumn()
                : null;
    }

    <S> void setAnchor(int row, @Nullable TableColumnBase<?, ?> column) {
        Object anchor = row;
        if (row < 0) {
            node.getProperties().remove(ANCHOR);
            return;
        } else if (node instanceof TableView) {
            anchor = new TablePosition<>((TableView<S>) node, row, (TableColumn<S, ?>) column);
        } else if (node instanceof TreeTableView) {
            anchor = new TreeTablePosition<>((TreeTableView<S>) node, row, (TreeTableColumn<S, ?>) column);
        }
        node.getProperties().put(ANCHOR, anchor);
    }

    boolean isEditing() {
        if (node instanceof ListView<?> list) {
            return list.getEditingIndex() >= 0;
        } else if (node instanceof TableView<?> table) {
            return table.getEditingCell() != null;
        } else if (node instanceof TreeView<?> tree) {
            return tree.getEditingItem() != null;
        }
        return ((TreeTableView<?>) node).getEditingCell() != null;
    }

    /** Starts editing a cell, or with -1 and no column ends the edit. */
    <S> void edit(int row, @Nullable TableColumnBase<?, ?> column) {
        if (node instanceof ListView<?> list) {
            list.edit(row);
        } else if (node instanceof TableView) {
            ((TableView<S>) node).edit(row, (TableColumn<S, ?>) column);
        } else if (node instanceof TreeView) {
            ((TreeView<S>) node).edit(((TreeView<S>) node).getTreeItem(row));
        } else {
            ((TreeTableView<S>) node).edit(row, (TreeTableColumn<S, ?>) column);
        }
    }

    void scrollTo(int row) {
        node.fireEvent(new ScrollToEvent<>(node, node, ScrollToEvent.scrollToTopIndex(), row));
    }

    /** Returns null until the control has a skin. */
    @Nullable VirtualFlow<?> flow() {
        for (Node child : node.getChildrenUnmodifiable()) {
            if (child instanceof VirtualFlow<?> flow) {
                return flow;
            }
        }
        return null;
    }

    /** Returns the cell on screen in a row and column. With no column, that is the whole row's. */
    @Nullable IndexedCell<?> cellAt(int row, @Nullable TableColumnBase<?, ?> column) {
        VirtualFlow<?> flow = flow();
        IndexedCell<?> whole = flow == null ? null : flow.getVisibleCell(row);
        if (whole == null || column == null) {
            return whole;
        }
        for (Node child : whole.getChildrenUnmodifiable()) {
            if (column.equals(columnOf(child))) {
                return (IndexedCell<?>) child;
            }
        }
        return null;
    }

    static @Nullable TableColumnBase<?, ?> columnOf(Node cell) {
        if (cell instanceof TableCell<?, ?> ofTable) {
            return ofTable.getTableColumn();
        }
        return cell instanceof TreeTableCell<?, ?> ofTree ? ofTree.getTableColumn() : null;
    }
}
