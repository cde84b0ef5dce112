package dev.ripple.fx.internal.imports;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Source;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.collections.WeakListChangeListener;
import org.jspecify.annotations.Nullable;

/**
 * The source behind {@code Fx.listSignal}. It repeats each edit of the list in an immutable version of its own.
 *
 * <p>It listens, weakly, even while it is not observed: no later look at the list would show an extractor's update.
 */
@SuppressWarnings("ReferenceEquality")
public final class ListImport<E extends @Nullable Object> implements Source {
    private static final WeakIdentityCache<ListSignal<?>> SIGNALS = new WeakIdentityCache<>();

    private final ObservableList<E> live;
    private final ListChangeListener<E> listener = this::repeat;
    private List<E> version;

    private ListImport(ObservableList<E> live) {
        this.live = live;
        version = ListVar.of(live).peek();
        live.addListener(new WeakListChangeListener<>(listener));
    }

    /** Returns the signal of a list: the same one for each call. */
    @SuppressWarnings("unchecked") // A list is always imported as the same type.
    public static <E extends @Nullable Object> ListSignal<E> of(ObservableList<E> list) {
        if (list instanceof SignalBacked backed && backed.backingSignal() instanceof ListSignal<?> exported) {
            return (ListSignal<E>) exported;
        }
        return (ListSignal<E>) SIGNALS.share(list, () -> {
            var source = new ListImport<>(list);
            Signal<List<E>> versions = Signal.polled(() -> source.version, source, (old, now) -> old == now);
            return ListSignal.computed(versions).named("imported list");
        });
    }

    @Override
    public Runnable attach(Runnable changed) {
        var subscription = new ImportSubscription(live, changed);
        subscription.hearAfterChangeListeners();
        return subscription::end;
    }

    private void repeat(ListChangeListener.Change<? extends E> change) {
        ListVar<E> editor = ListVar.of(version);
        // If an earlier listener edits the list, the changes arrive in the wrong order, and do not fit.
        if (!repeatIn(editor, change)) {
            editor.setAll(live);
        }
        version = editor.peek();
    }

    /** Returns whether the change fits the editor's items. */
    private boolean repeatIn(ListVar<E> editor, ListChangeListener.Change<? extends E> change) {
        while (change.next()) {
            List<E> items = editor.peek();
            int from = change.getFrom();
            int end = change.wasPermutated() || change.wasUpdated() ? change.getTo() : from + change.getRemovedSize();
            if (end > items.size()
                    || change.getTo() > live.size()
                    || (change.wasRemoved() && !items.subList(from, end).equals(change.getRemoved()))) {
                return false;
            }
            if (change.wasUpdated()) {
                IntStream.range(from, end).forEach(editor::refresh);
            } else if (change.wasPermutated()) {
                List<E> moved = new ArrayList<>(items);
                IntStream.range(from, end).forEach(index -> moved.set(change.getPermutation(index), items.get(index)));
                editor.setAll(moved);
            } else {
                splice(editor, from, change.getRemoved(), change.getAddedSubList());
            }
        }
        return editor.peek().size() == live.size();
    }

    private void splice(ListVar<E> editor, int from, List<? extends E> removed, List<? extends E> added) {
        Set<E> staying = Collections.newSetFromMap(new IdentityHashMap<>());
        if (!added.isEmpty()) {
            staying.addAll(removed);
        }
        if (added.stream().anyMatch(staying::contains)) {
            // Only setAll remembers which of them were updated.
            List<E> items = new ArrayList<>(editor.peek());
            items.subList(from, from + removed.size()).clear();
            items.addAll(from, added);
            editor.setAll(items);
        } else {
            editor.removeRange(from, from + removed.size());
            editor.addAll(from, added);
        }
        // An item that comes back may have changed while it was away, and a view may not have seen it leave.
        for (int index = 0; index < added.size(); index++) {
            if (!staying.contains(added.get(index))) {
                editor.refresh(from + index);
            }
        }
    }
}
