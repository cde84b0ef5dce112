package dev.ripple.fx.internal.rows;

import dev.ripple.fx.internal.rows.RowMarks.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ScrollToEvent;
import javafx.scene.control.SortEvent;
import javafx.scene.control.skin.VirtualFlow;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the same rows on screen when others come or go above them. A view at the very top stays there. It scrolls once,
 * just before the next layout, however many changes there were.
 */
final class ScrollKeeper<R> {
    private final ControlAccess<R> control;
    private final Rows<R> rows;
    private final Function<R, @Nullable Object> key;

    /** The rows that were on screen at the last layout, once they have changed. */
    private @Nullable RowMarks<R> marks;

    private final List<Mark<R>> onScreen = new ArrayList<>();
    private int firstIndex;
    /** Whether the position is settled until the next layout. */
    private boolean settled;

    private boolean cellsAreStale;
    private boolean selectionIsNew;

    ScrollKeeper(ControlAccess<R> control, Rows<R> rows, Function<R, @Nullable Object> key) {
        this.control = control;
        this.rows = rows;
        this.key = key;
        control.node().addEventFilter(ScrollToEvent.scrollToTopIndex(), event -> settle());
        control.node().addEventFilter(SortEvent.ANY, event -> settle());
        control.node().needsLayoutProperty().addListener((property, was, needs) -> {
            if (!needs) {
                scrollBy(shift());
                revealSelection();
                settled = false;
            }
        });
    }

    /** Leaves the position to whoever has just set it. */
    void settle() {
        marks = null;
        onScreen.clear();
        settled = true;
        control.node().requestLayout();
    }

    /** Is called when the model has selected other keys. */
    void noteNewSelection() {
        selectionIsNew = true;
        control.node().requestLayout();
    }

    private void revealSelection() {
        boolean wanted = selectionIsNew && control.node().getProperties().containsKey(RowTracker.SCROLLS_TO_SELECTION);
        selectionIsNew = false;
        VirtualFlow<?> flow = wanted ? control.flow() : null;
        int selected = flow == null ? -1 : control.selectionModel().getValue().getSelectedIndex();
        if (flow != null && selected >= 0) {
            flow.layout();
            if (flow.getVisibleCell(selected) == null) {
                control.scrollTo(selected);
            } else {
                flow.scrollTo(selected); // It may be cut off at an edge.
            }
        }
    }

    void beforeRowsMove() {
        VirtualFlow<?> flow = marks != null || settled ? null : control.flow();
        IndexedCell<?> cell = flow == null ? null : flow.getFirstVisibleCell();
        if (flow == null || cell == null || (cell.getIndex() == 0 && hiddenPart(flow, cell) < 1)) {
            return;
        }
        marks = new RowMarks<>(key);
        firstIndex = cell.getIndex();
        for (; cell != null && !cell.isEmpty(); cell = flow.getVisibleCell(cell.getIndex() + 1)) {
            onScreen.add(marks.add(cell.getIndex(), rows.shownBy(cell)));
        }
    }

    void after(Consumer<RowMarks<R>> carry) {
        cellsAreStale = true;
        if (marks != null) {
            carry.accept(marks);
        }
    }

    /** Returns how far the rows on screen have moved. A row that has moved away alone is not followed. */
    private int shift() {
        if (marks == null) {
            return 0;
        }
        rows.locate(marks);
        List<Integer> shifts = new ArrayList<>();
        for (int i = 0; i < onScreen.size(); i++) {
            if (!onScreen.get(i).missing) {
                shifts.add(onScreen.get(i).index - firstIndex - i);
            }
        }
        marks = null;
        onScreen.clear();
        for (int i = 0; i + 1 < shifts.size(); i++) {
            if (shifts.get(i) == 0 || shifts.get(i).equals(shifts.get(i + 1))) {
                return shifts.get(i);
            }
        }
        return shifts.isEmpty() ? 0 : shifts.get(0);
    }

    /** Scrolls by whole rows. The cells must not have been laid out since the change. */
    void scrollBy(int shift) {
        VirtualFlow<?> flow = shift != 0 || cellsAreStale ? control.flow() : null;
        IndexedCell<?> first = flow == null ? null : flow.getFirstVisibleCell();
        cellsAreStale = false;
        if (flow == null) {
            return;
        }
        refreshCells(flow, shift != 0);
        if (first == null || shift == 0) {
            return;
        }
        double hidden = hiddenPart(flow, first);
        control.scrollTo(Math.max(0, first.getIndex() + shift));
        if (hidden > 0) {
            flow.layout();
            flow.scrollPixels(hidden);
        }
    }

    private static double hiddenPart(VirtualFlow<?> flow, Node first) {
        return flow.isVertical() ? -first.getLayoutY() : -first.getLayoutX();
    }

    /**
     * Clears the spare cells, and if asked gives those on screen their new items. A table's row that is reused for the same
     * item at another index leaves its cells on the old index, and a tree's spare cell misses a new value of its item.
     */
    @SuppressWarnings("ReferenceEquality")
    private static void refreshCells(VirtualFlow<?> flow, boolean alsoOnScreen) {
        if (flow.lookup(".sheet") instanceof Parent sheet) {
            for (Node child : List.copyOf(sheet.getChildrenUnmodifiable())) {
                if (child instanceof IndexedCell<?> cell && cell.getIndex() >= 0) {
                    if (flow.getVisibleCell(cell.getIndex()) != cell) {
                        cell.updateIndex(-1);
                    } else if (alsoOnScreen) {
                        cell.updateIndex(cell.getIndex());
                    }
                }
            }
        }
    }
}
