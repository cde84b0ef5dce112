package dev.ripple.fx.internal.rows;

import dev.ripple.fx.internal.exports.ListExport;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ListChangeListener.Change;
import javafx.collections.ObservableList;
import javafx.collections.WeakListChangeListener;
import javafx.collections.transformation.TransformationList;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a list view or a table. A list calls its invalidation listeners first, and then its change listeners in
 * the order that they came. So one of each runs before and after those of the control and its skin.
 */
@SuppressWarnings("ReferenceEquality")
final class ListRows<S> implements Rows<S> {
    /** One replacement. Its additions start at {@code to} in the new list. */
    private record Splice<S>(int to, List<? extends S> removed, List<? extends S> added) {}

    private final Control control;
    private final ObservableValue<ObservableList<S>> property;
    private @Nullable ObservableList<S> followed;
    private ObservableList<S> items = FXCollections.emptyObservableList();

    private InvalidationListener before = list -> {};
    private ListChangeListener<S> after = change -> {};
    private Runnable leave = () -> {};

    ListRows(Control control, ObservableValue<ObservableList<S>> property) {
        this.control = control;
        this.property = property;
    }

    @Override
    public void follow(RowTracker<S> tracker) {
        before = list -> {
            tracker.begin();
            tracker.beforeRowsMove();
        };
        after = change -> tracker.end(marks -> carry(change, marks));
        listenLast();
        control.skinProperty().addListener((skin, old, next) -> listenLast());
        property.addListener((list, old, next) -> switchList(tracker));
        // A change listener is not called for an equal list.
        property.addListener(list -> {
            if (property.getValue() != followed && items.equals(property.getValue())) {
                switchList(tracker);
            }
        });
    }

    private void switchList(RowTracker<S> tracker) {
        listenLast();
        tracker.restart();
    }

    /** The listeners are weak, as the model may hold the list. */
    private void listenLast() {
        followed = property.getValue();
        ObservableList<S> next = followed == null ? FXCollections.emptyObservableList() : followed;
        var weakBefore = new WeakInvalidationListener(before);
        var weakAfter = new WeakListChangeListener<>(after);
        next.addListener(weakBefore);
        next.addListener(weakAfter);
        leave.run();
        items = next;
        leave = () -> {
            next.removeListener(weakBefore);
            next.removeListener(weakAfter);
        };
    }

    private static <S> void carry(Change<? extends S> change, RowMarks<S> marks) {
        NavigableMap<Integer, Splice<S>> byOldIndex = new TreeMap<>();
        int growth = 0;
        change.reset();
        while (change.next()) {
            if (change.wasPermutated()) {
                for (RowMarks.Mark<S> mark : marks.placed()) {
                    if (mark.index >= change.getFrom() && mark.index < change.getTo()) {
                        mark.index = change.getPermutation(mark.index);
                    }
                }
            } else if (!change.wasUpdated()) {
                byOldIndex.put(
                        change.getFrom() - growth,
                        new Splice<>(change.getFrom(), change.getRemoved(), change.getAddedSubList()));
                growth += change.getAddedSize() - change.getRemovedSize();
            }
        }
        marks.removeIf(mark -> !carry(byOldIndex.floorEntry(mark.index), mark));
        byOldIndex.values().forEach(splice -> offer(splice.added, splice.to, marks));
    }

    /** Moves a mark past the last splice at or before it, and tells whether its row is still there. */
    private static <S> boolean carry(Map.@Nullable Entry<Integer, Splice<S>> last, RowMarks.Mark<S> mark) {
        if (last == null) {
            return true;
        }
        Splice<S> splice = last.getValue();
        int offset = mark.index - last.getKey();
        if (offset < splice.removed.size()) {
            mark.row = splice.removed.get(offset);
            mark.index = splice.to + Math.min(offset, splice.added.size());
            return false;
        }
        mark.index = splice.to + splice.added.size() + offset - splice.removed.size();
        return true;
    }

    private static <S> void offer(List<? extends S> rows, int first, RowMarks<S> marks) {
        int index = first;
        for (var row = rows.iterator(); marks.anyMissing() && row.hasNext(); ) {
            marks.offer(row.next(), index++);
        }
    }

    @Override
    public boolean isCurrent() {
        return property.getValue() == followed;
    }

    @Override
    public int size() {
        return items.size();
    }

    @Override
    public S get(int index) {
        return items.get(index);
    }

    @Override
    @SuppressWarnings("unchecked") // A control's cells show its items.
    public @Nullable S shownBy(IndexedCell<?> cell) {
        return (S) cell.getItem();
    }

    @Override
    public Object itemOf(S row) {
        return row;
    }

    @Override
    public void search(RowMarks<S> marks) {
        offer(items, 0, marks);
    }

    @Override
    public void locate(RowMarks<S> marks) {}

    @Override
    public boolean canPause() {
        return source() instanceof ListExport;
    }

    @Override
    public Runnable pause() {
        return source() instanceof ListExport<?> export ? export.pause() : () -> {};
    }

    private ObservableList<?> source() {
        ObservableList<?> source = items;
        while (source instanceof TransformationList<?, ?> view) {
            source = view.getSource();
        }
        return source;
    }
}
