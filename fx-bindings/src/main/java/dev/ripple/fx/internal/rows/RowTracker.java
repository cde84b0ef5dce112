package dev.ripple.fx.internal.rows;

import dev.ripple.signals.Extensions;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumnBase;
import javafx.scene.control.TableView;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableView;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the user's work on its rows, in one list view, table or tree. It saves that work before the control hears of a
 * change, and puts it back afterwards. A row that is removed and added again is known by its key, or else by {@code equals}.
 *
 * @param <R> the type of the rows: an item of a list, or a tree item
 */
public final class RowTracker<R> {
    /** The entry of a column's properties that holds a function from an item to what the column edits in it. */
    public static final Object EDITED_FIELD = new Object();
    /** The entry of a control's properties that makes it scroll to a row that the model selects. */
    public static final Object SCROLLS_TO_SELECTION = new Object();

    private final ControlAccess<R> control;
    private final Rows<R> rows;
    private final ScrollKeeper<R> scroll;
    private @Nullable RowSelection<R> selection;
    private @Nullable OpenEdit<R> edit;
    /** Whether this flush has looked for an edit. One that is being committed leaves its field behind for a moment. */
    private boolean editSaved;

    private @Nullable Function<Object, ?> itemKey;
    private @Nullable Function<Object, ?> selectionKey;
    private @Nullable Set<?> boundKeys;
    /** How many changes are under way, one inside the other. */
    private int depth;

    private RowTracker(
            Control node, ObservableValue<? extends MultipleSelectionModel<R>> selectionModel, Rows<R> rows) {
        control = new ControlAccess<>(node, selectionModel);
        this.rows = rows;
        scroll = new ScrollKeeper<>(control, rows, this::keyOf);
        rows.follow(this);
        node.addEventFilter(ComboBoxBase.ON_SHOWN, this::pauseForDropDown);
        node.addEventFilter(ChoiceBox.ON_SHOWN, this::pauseForDropDown);
    }

    /** Returns the tracker of a list view. */
    public static <S> RowTracker<S> of(ListView<S> list) {
        return in(
                list,
                () -> new RowTracker<>(
                        list, list.selectionModelProperty(), new ListRows<>(list, list.itemsProperty())));
    }

    /** Returns the tracker of a table. */
    public static <S> RowTracker<S> of(TableView<S> table) {
        return in(
                table,
                () -> new RowTracker<>(
                        table, table.selectionModelProperty(), new ListRows<>(table, table.itemsProperty())));
    }

    /** Returns the tracker of a tree view. */
    public static <E> RowTracker<TreeItem<E>> of(TreeView<E> tree) {
        return in(
                tree,
                () -> new RowTracker<>(
                        tree,
                        tree.selectionModelProperty(),
                        new TreeRows<>(
                                tree::getExpandedItemCount,
                                tree::getTreeItem,
                                tree.rootProperty(),
                                tree.showRootProperty())));
    }

    /** Returns the tracker of a tree table. */
    public static <E> RowTracker<TreeItem<E>> of(TreeTableView<E> tree) {
        return in(
                tree,
                () -> new RowTracker<>(
                        tree,
                        tree.selectionModelProperty(),
                        new TreeRows<>(
                                tree::getExpandedItemCount,
                                tree::getTreeItem,
                                tree.rootProperty(),
                                tree.showRootProperty())));
    }

    @SuppressWarnings("unchecked") // A control holds only its own.
    private static <R> RowTracker<R> in(Control node, Supplier<RowTracker<R>> create) {
        if (!node.getProperties().containsKey(RowTracker.class)) {
            node.getProperties().put(RowTracker.class, create.get());
        }
        return (RowTracker<R>) node.getProperties().get(RowTracker.class);
    }

    /** Returns the control. */
    public Control control() {
        return control.node();
    }

    /** Keeps the selection too, and sets how items are told apart. With null, the selection's key or {@code equals} does. */
    @SuppressWarnings("unchecked") // The key is only given the control's items.
    public void keepSelection(@Nullable Function<?, ?> key) {
        itemKey = (Function<Object, ?>) key;
        selection();
    }

    /** Tells {@code onPick} the selected keys each time that the user or the program changes the control's selection. */
    @SuppressWarnings("unchecked")
    public void bindSelection(SelectionMode mode, Function<?, ?> key, Consumer<Set<@Nullable Object>> onPick) {
        control.selectionModel().getValue().setSelectionMode(mode);
        selectionKey = (Function<Object, ?>) key;
        selection().reportPicksTo(keys -> {
            boundKeys = keys;
            onPick.accept(keys);
        });
    }

    /** Undoes {@link #bindSelection}. The selection stays as it is. */
    public void unbindSelection() {
        selectionKey = null;
        boundKeys = null;
        selection().reportPicksTo(null);
    }

    /** Selects the rows that have these keys, now or when they come. */
    public void select(Set<?> keys) {
        if (!keys.equals(boundKeys)) {
            boundKeys = keys;
            scroll.noteNewSelection();
            keepingEdit(() -> selection().select(keys));
        }
    }

    /** Runs a block that changes a tree in several steps, as one change. */
    @SuppressWarnings("unchecked") // A tree's rows are tree items.
    public <E> void changeTree(Runnable block) {
        begin();
        try {
            block.run();
        } finally {
            ((TreeRows<E>) rows).end((RowTracker<TreeItem<E>>) this);
        }
    }

    /** Runs a block that updates one cell, and keeps what is being typed in it. */
    @SuppressWarnings("ReferenceEquality")
    public void updateCell(@Nullable Object item, TableColumnBase<?, ?> column, Runnable block) {
        IndexedCell<?> cell = control.isEditing() ? OpenEdit.activeCell(control) : null;
        IndexedCell<?> rowCell = cell == null ? null : control.cellAt(cell.getIndex(), null);
        if (cell != null && rowCell != null && rowCell.getItem() == item && ControlAccess.columnOf(cell) == column) {
            keepingEdit(block);
        } else {
            block.run();
        }
    }

    private void keepingEdit(Runnable block) {
        saveEdit();
        try {
            block.run();
        } finally {
            restoreEditSoon();
        }
    }

    void begin() {
        if (depth++ == 0) {
            saveEdit();
        }
    }

    void beforeRowsMove() {
        scroll.beforeRowsMove();
        if (selection != null) {
            selection.beforeRowsMove();
        }
    }

    boolean isOutermost() {
        return depth == 1;
    }

    /** Ends a change. {@code carry} moves marks through it. */
    void end(Consumer<RowMarks<R>> carry) {
        if (depth == 0 || --depth > 0) {
            return;
        }
        try {
            scroll.after(carry);
            if (edit != null) {
                edit.carry(carry);
            }
        } finally {
            if (selection != null) {
                selection.after(carry);
            }
        }
        restoreEditSoon();
    }

    /** Is called when the control has got another list or root. */
    void restart() {
        edit = null;
        scroll.settle();
        if (selection != null) {
            selection.restart();
        }
    }

    /** Is called when rows may have other keys than before. */
    void rereadKeys() {
        if (boundKeys != null) {
            Set<?> keys = boundKeys;
            keepingEdit(() -> selection().select(keys));
        }
    }

    private RowSelection<R> selection() {
        if (selection == null) {
            selection =
                    new RowSelection<>(control, rows, row -> keyBy(selectionKey == null ? itemKey : selectionKey, row));
        }
        return selection;
    }

    private void saveEdit() {
        if (!editSaved) {
            edit = OpenEdit.save(control, rows, this::identitiesIn);
            editSaved = edit != null || control.isEditing();
        }
    }

    /** Waits for the end of the flush, as a row that moves may be removed by one change and added by the next. */
    private void restoreEditSoon() {
        if (editSaved && depth == 0) {
            Extensions.afterTurn(() -> {
                OpenEdit<R> saved = edit;
                edit = null;
                editSaved = false;
                if (saved != null) {
                    saved.restore(scroll);
                }
            });
        }
    }

    /** With no key, a row that replaces the edited one is the same row if the column edits the same Var in it. */
    @SuppressWarnings("unchecked") // The function is only given the control's items.
    private List<Function<R, @Nullable Object>> identitiesIn(@Nullable TableColumnBase<?, ?> column) {
        Object field = column == null ? null : column.getProperties().get(EDITED_FIELD);
        return field == null || itemKey != null || selectionKey != null
                ? List.of(this::keyOf)
                : List.of(this::keyOf, row -> keyBy((Function<Object, ?>) field, row));
    }

    private @Nullable Object keyOf(R row) {
        return keyBy(itemKey == null ? selectionKey : itemKey, row);
    }

    private @Nullable Object keyBy(@Nullable Function<Object, ?> key, @Nullable R row) {
        Object item = row == null ? null : rows.itemOf(row);
        return key == null || item == null ? item : key.apply(item);
    }

    /** A drop-down cannot move to another cell while it is open, so the rows wait until it closes. */
    private void pauseForDropDown(Event shown) {
        Node box = (Node) shown.getTarget();
        Observable showing = box instanceof ChoiceBox<?> choice
                ? choice.showingProperty()
                : ((ComboBoxBase<?>) box).showingProperty();
        Runnable resume = rows.pause();
        var onClose = new InvalidationListener() {
            private boolean closed;

            @Override
            public void invalidated(Observable changed) {
                if (closed) {
                    return; // A box hides its popup, which hides the box again.
                }
                closed = true;
                showing.removeListener(this);
                box.sceneProperty().removeListener(this);
                resume.run();
            }
        };
        showing.addListener(onClose);
        box.sceneProperty().addListener(onClose);
    }
}
