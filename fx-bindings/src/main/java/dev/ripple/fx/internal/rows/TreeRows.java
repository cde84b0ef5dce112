package dev.ripple.fx.internal.rows;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.WeakEventHandler;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeItem.TreeModificationEvent;
import javafx.scene.control.TreeTableRow;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a tree view or a tree table: its items whose ancestors are all expanded. Each change is an event that
 * reaches the root, where a filter runs before the control's handlers, and a handler of all events after them.
 */
@SuppressWarnings("ReferenceEquality")
final class TreeRows<E> implements Rows<TreeItem<E>> {
    private final IntSupplier size;
    private final IntFunction<TreeItem<E>> itemAt;
    private final ObservableValue<TreeItem<E>> rootProperty;
    private final ObservableValue<Boolean> showRootProperty;
    private @Nullable TreeItem<E> root;
    private boolean showRoot;

    private EventHandler<Event> before = event -> {};
    private EventHandler<Event> after = event -> {};
    private Runnable leave = () -> {};

    /** The items that came or opened in the change under way. Only there can a missing row be. */
    private final List<TreeItem<E>> arrivals = new ArrayList<>();
    /** Whether an item got another value. That of a hand-made item may have another key. */
    private boolean anyNewValue;

    TreeRows(
            IntSupplier size,
            IntFunction<TreeItem<E>> itemAt,
            ObservableValue<TreeItem<E>> rootProperty,
            ObservableValue<Boolean> showRootProperty) {
        this.size = size;
        this.itemAt = itemAt;
        this.rootProperty = rootProperty;
        this.showRootProperty = showRootProperty;
    }

    @Override
    public void follow(RowTracker<TreeItem<E>> tracker) {
        before = event -> {
            if (event instanceof TreeModificationEvent<?> change) {
                tracker.begin();
                note(change, tracker);
            }
        };
        after = event -> {
            if (event instanceof TreeModificationEvent) {
                end(tracker);
            }
        };
        listen();
        for (ObservableValue<?> property : List.of(rootProperty, showRootProperty)) {
            property.addListener((changed, old, next) -> {
                listen();
                tracker.restart();
            });
        }
    }

    /** The handlers are weak, as the model may hold the root. */
    private void listen() {
        leave.run();
        leave = () -> {};
        TreeItem<E> next = rootProperty.getValue();
        root = next;
        showRoot = showRootProperty.getValue();
        if (next != null) {
            var weakBefore = new WeakEventHandler<>(before);
            var weakAfter = new WeakEventHandler<>(after);
            next.addEventFilter(Event.ANY, weakBefore);
            next.addEventHandler(Event.ANY, weakAfter);
            leave = () -> {
                next.removeEventFilter(Event.ANY, weakBefore);
                next.removeEventHandler(Event.ANY, weakAfter);
            };
        }
    }

    @SuppressWarnings("unchecked") // A tree's events are about its items.
    private void note(TreeModificationEvent<?> event, RowTracker<TreeItem<E>> tracker) {
        var change = (TreeModificationEvent<E>) event;
        if (event.getEventType().getSuperType() == TreeItem.expandedItemCountChangeEvent()) {
            tracker.beforeRowsMove();
            if (change.wasExpanded()) {
                arrivals.add(change.getTreeItem());
            } else if (change.wasAdded()) {
                arrivals.addAll(change.getAddedChildren());
            }
        } else if (event.getEventType().equals(TreeItem.valueChangedEvent())) {
            anyNewValue = true;
        }
    }

    /** Ends one level of a change. */
    void end(RowTracker<TreeItem<E>> tracker) {
        boolean outermost = tracker.isOutermost();
        try {
            tracker.end(this::carry);
            if (outermost && anyNewValue && !(root instanceof BoundRoot)) {
                tracker.rereadKeys();
            }
        } finally {
            if (outermost) {
                arrivals.clear();
                anyNewValue = false;
            }
        }
    }

    private void carry(RowMarks<TreeItem<E>> marks) {
        marks.removeIf(mark -> mark.row == null || !isShown(mark.row));
        for (TreeItem<E> arrival : arrivals) {
            if (marks.anyMissing() && (arrival == root || isShown(arrival))) {
                offer(arrival, marks);
            }
        }
    }

    private void offer(@Nullable TreeItem<E> top, RowMarks<TreeItem<E>> marks) {
        walk(top, item -> {
            marks.offer(item, -1);
            return marks.anyMissing();
        });
    }

    private boolean isShown(TreeItem<E> item) {
        TreeItem<E> at = item;
        while (at != root) {
            at = at.getParent();
            if (at == null || !at.isExpanded()) {
                return false;
            }
        }
        return item != root || showRoot;
    }

    /** Visits the rows from {@code top} down to its last descendant, while the visitor returns true. */
    private void walk(@Nullable TreeItem<E> top, Predicate<TreeItem<E>> visitor) {
        Deque<Iterator<TreeItem<E>>> path = new ArrayDeque<>();
        path.push(top == null ? List.<TreeItem<E>>of().iterator() : List.of(top).iterator());
        while (!path.isEmpty()) {
            if (!path.element().hasNext()) {
                path.pop();
                continue;
            }
            TreeItem<E> item = path.element().next();
            if ((item != root || showRoot) && !visitor.test(item)) {
                return;
            }
            if (item.isExpanded() && !item.isLeaf()) {
                path.push(item.getChildren().iterator());
            }
        }
    }

    @Override
    public void search(RowMarks<TreeItem<E>> marks) {
        if (marks.anyMissing()) {
            offer(root, marks);
        }
    }

    /** Walks the rows once, as far as the last mark. The control's own {@code getRow} walks them for each. */
    @Override
    public void locate(RowMarks<TreeItem<E>> marks) {
        var indexes = new IdentityHashMap<TreeItem<E>, Integer>();
        marks.placed().forEach(mark -> indexes.put(mark.row, -1));
        int[] nextAndFound = new int[2];
        if (!indexes.isEmpty()) {
            walk(root, item -> {
                int index = nextAndFound[0]++;
                return indexes.replace(item, index) == null || ++nextAndFound[1] < indexes.size();
            });
        }
        marks.placed().forEach(mark -> mark.index = indexes.getOrDefault(mark.row, -1));
    }

    @Override
    public int standIn(RowMarks.Mark<TreeItem<E>> missing) {
        TreeItem<E> at = missing.row;
        while (at != null && !isShown(at)) {
            at = at.getParent();
        }
        if (at == null) {
            return missing.index;
        }
        var ancestor = new RowMarks<TreeItem<E>>(item -> item);
        RowMarks.Mark<TreeItem<E>> mark = ancestor.add(-1, at);
        locate(ancestor);
        return mark.index;
    }

    @Override
    public boolean isCurrent() {
        return rootProperty.getValue() == root && showRootProperty.getValue() == showRoot;
    }

    @Override
    public int size() {
        return size.getAsInt();
    }

    @Override
    public TreeItem<E> get(int index) {
        return itemAt.apply(index);
    }

    @Override
    @SuppressWarnings("unchecked") // A control's cells show its items.
    public @Nullable TreeItem<E> shownBy(IndexedCell<?> cell) {
        return cell instanceof TreeCell ? ((TreeCell<E>) cell).getTreeItem() : ((TreeTableRow<E>) cell).getTreeItem();
    }

    @Override
    public @Nullable Object itemOf(TreeItem<E> row) {
        return row.getValue();
    }

    @Override
    public boolean canPause() {
        return root instanceof BoundRoot;
    }

    @Override
    public Runnable pause() {
        return root instanceof BoundRoot bound ? bound.pause() : () -> {};
    }
}
