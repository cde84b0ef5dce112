package dev.ripple.fx.internal.rows;

import dev.ripple.fx.internal.FxScheduler;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ChangeListener;
import javafx.collections.MapChangeListener;
import javafx.scene.control.FocusModel;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TableSelectionModel;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a control's selection, focus and Shift anchor on their rows. A selection model reacts to a change of the rows by
 * clearing or shifting itself. That is ignored and then corrected; any other change of the selection is a pick.
 */
final class RowSelection<R> {
    /** A selection model shifts its rows in time that grows with the rows times the selected rows. */
    private static final int MOST_TO_SHIFT = 32;
    /** A tree's selection model counts all rows for each event. */
    private static final int MOST_EVENTS = 4;

    private final ControlAccess<R> control;
    private final Rows<R> rows;
    private final Function<R, @Nullable Object> key;
    private final TrackedPosition<R> focus;
    private final TrackedPosition<R> anchor;
    private final AfterGesture afterGesture;
    private final InvalidationListener onSelect = indexes -> pick();
    /** A tree that has a focused row during a change moves the focus in a later task, to an index that is wrong by then. */
    private final ChangeListener<Object> keepUnfocused;

    private @Nullable MultipleSelectionModel<R> model;
    private RowMarks<R> marks;
    private @Nullable R anchorRow;
    private @Nullable Consumer<Set<@Nullable Object>> onPick;
    /** The keys to select once the change under way has ended. */
    private @Nullable Set<?> requested;

    /** How many events the change under way has had. */
    private int events;

    private boolean correcting;
    private boolean picking;

    RowSelection(ControlAccess<R> control, Rows<R> rows, Function<R, @Nullable Object> key) {
        this.control = control;
        this.rows = rows;
        this.key = key;
        afterGesture = new AfterGesture(control.node());
        focus = new TrackedPosition<>(rows, key);
        anchor = new TrackedPosition<>(rows, key);
        marks = new RowMarks<>(key);
        keepUnfocused = (focused, old, now) -> control.focus(-1, null);
        followModel();
        pick();
        noteAnchor();
        control.selectionModel().addListener((property, old, next) -> {
            followModel();
            showAndLead();
        });
        control.node().getProperties().addListener((MapChangeListener<Object, Object>) change -> {
            if (ControlAccess.ANCHOR.equals(change.getKey()) && events == 0 && rows.isCurrent()) {
                noteAnchor();
            }
        });
    }

    private void followModel() {
        if (model != null) {
            model.getSelectedIndices().removeListener(onSelect);
        }
        model = control.selectionModel().getValue();
        if (model != null) {
            model.getSelectedIndices().addListener(onSelect);
        }
    }

    /** A tree tells of a change only afterwards, when it is too late to ask which item an index had. */
    private void noteAnchor() {
        int index = control.anchor();
        anchorRow = index >= 0 && index < rows.size() ? rows.get(index) : null;
    }

    void reportPicksTo(@Nullable Consumer<Set<@Nullable Object>> listener) {
        onPick = listener;
    }

    /** Selects the rows that have these keys, now or when they come. */
    void select(Set<?> keys) {
        afterGesture.cancel();
        if (events > 0) {
            requested = keys;
            return;
        }
        marks = new RowMarks<>(key);
        keys.forEach(marks::await);
        search();
    }

    /** Finds the selected keys among other rows. */
    void restart() {
        marks.removeIf(mark -> true);
        search();
    }

    private void search() {
        focus.forget();
        anchor.forget();
        rows.search(marks);
        rows.locate(marks);
        showAndLead();
    }

    /** Is called before the control hears of each event that moves rows. */
    void beforeRowsMove() {
        FocusModel<R> focusModel = control.focusModel();
        if (++events == 1) {
            anchor.save(control.anchor(), anchorRow, control.anchorColumn());
            if (focusModel != null) {
                int index = focusModel.getFocusedIndex();
                focus.save(isDefaultFocus(index) ? -1 : index, focusModel.getFocusedItem(), control.focusedColumn());
            }
            if (focusModel != null && rows instanceof TreeRows) {
                focusModel.focus(-1);
                control.focusProperty(focusModel).addListener(keepUnfocused);
            }
        }
        if (model != null
                && !picking
                && keepsRows()
                && (events == MOST_EVENTS || model.getSelectedIndices().size() > MOST_TO_SHIFT)) {
            SelectionModels.clear(model);
        }
    }

    private boolean isDefaultFocus(int index) {
        return index == 0 && marks.placed().isEmpty() && !control.node().isFocusWithin();
    }

    void after(Consumer<RowMarks<R>> carry) {
        if (events == 0) {
            return;
        }
        FocusModel<R> focusModel = control.focusModel();
        if (focusModel != null) {
            control.focusProperty(focusModel).removeListener(keepUnfocused);
        }
        try {
            carry.accept(marks);
            rows.locate(marks);
            int focused = focus.after(carry);
            int anchored = anchor.after(carry);
            show(focused);
            if (focused >= 0) {
                control.focus(focused, focus.column);
            }
            control.setAnchor(anchored, anchor.column);
            noteAnchor();
        } finally {
            events = 0;
        }
        Set<?> keys = requested;
        requested = null;
        if (keys != null) {
            select(keys);
        }
    }

    /** Shows the marks, and if that changes the selection, moves the focus and the anchor into it. */
    private void showAndLead() {
        FocusModel<R> focusModel = control.focusModel();
        int anchored = control.anchor();
        if (show(focusModel == null ? -1 : focusModel.getFocusedIndex()) && model != null) {
            boolean stays = anchored >= 0 && selected().get(anchored);
            control.setAnchor(stays ? anchored : model.getSelectedIndex(), control.anchorColumn());
        }
        noteAnchor();
    }

    /** Makes the selection model agree with the marks, and tells whether it had to be changed. */
    private boolean show(int preferredLead) {
        if (picking) {
            // A selection model cannot take a change while it reports one.
            FxScheduler.INSTANCE.execute(this::showAndLead);
            return false;
        }
        BitSet wanted = selected();
        if (model == null || !keepsRows() || SelectionModels.has(model, wanted, rows)) {
            return false;
        }
        correcting = true;
        try {
            boolean leads = preferredLead >= 0 && wanted.get(preferredLead);
            SelectionModels.set(model, wanted, leads ? preferredLead : wanted.length() - 1);
        } finally {
            correcting = false;
        }
        return true;
    }

    /** Single cells are left to the control, unless the selection is bound to the keys of rows. */
    private boolean keepsRows() {
        return onPick != null || !(model instanceof TableSelectionModel<?> table && table.isCellSelectionEnabled());
    }

    private BitSet selected() {
        var bits = new BitSet();
        marks.placed().forEach(mark -> bits.set(mark.index));
        return bits;
    }

    private void pick() {
        if (model == null || events > 0 || correcting || !rows.isCurrent()) {
            return;
        }
        BitSet now = SelectionModels.get(model).get(0, rows.size());
        if (now.equals(selected())) {
            return;
        }
        focus.forget();
        anchor.forget();
        marks = new RowMarks<>(key);
        now.stream().forEach(index -> marks.add(index, rows.get(index)));
        if (rows.canPause()) {
            report();
        } else {
            afterGesture.run(this::report);
        }
    }

    /**
     * What the listener writes may change the rows, which a selection model cannot take while it reports. So Ripple's own
     * rows wait, and for others this is put off.
     */
    @SuppressWarnings("NullAway") // A placed mark has a row.
    private void report() {
        Consumer<Set<@Nullable Object>> listener = onPick;
        if (listener == null) {
            return;
        }
        Set<@Nullable Object> keys = new LinkedHashSet<>();
        marks.placed().forEach(mark -> keys.add(key.apply(mark.row)));
        Runnable resume = rows.pause();
        picking = true;
        try {
            listener.accept(Collections.unmodifiableSet(keys));
        } finally {
            picking = false;
            resume.run();
        }
    }
}
