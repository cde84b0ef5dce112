package dev.ripple.fx.internal.imports;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Source;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import java.util.Iterator;
import java.util.List;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The source behind {@code Fx.listSignal}. While it is attached, it repeats each edit of the list in its own version. */
public final class ListImport<E extends @Nullable Object> implements Source {
    private static final WeakIdentityCache<ListSignal<?>> SIGNALS = new WeakIdentityCache<>();

    private final ObservableList<E> live;
    private List<E> version = List.of();
    private boolean attached;

    private ListImport(ObservableList<E> live) {
        this.live = live;
    }

    /** Returns the signal of a list: the same one for each call. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // A list is always imported as the same type.
    public static <E extends @Nullable Object> ListSignal<E> of(ObservableList<E> list) {
        if (list instanceof SignalBacked backed && backed.backingSignal() instanceof ListSignal<?> exported) {
            return (ListSignal<E>) exported;
        }
        return (ListSignal<E>) SIGNALS.share(list, () -> {
            var source = new ListImport<>(list);
            Signal<List<E>> versions = Signal.polled(source::poll, source, (old, now) -> old == now);
            return ListSignal.computed(versions).named("imported list");
        });
    }

    private List<E> poll() {
        if (!attached && !same(version, live)) {
            version = ListVar.of(live).peek();
        }
        return version;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean same(List<?> items, List<?> others) {
        Iterator<?> other = others.iterator();
        return items.size() == others.size() && items.stream().allMatch(item -> item == other.next());
    }

    @Override
    public Runnable attach(Runnable changed) {
        poll();
        attached = true;
        ListChangeListener<E> listener = this::repeat;
        live.addListener(listener);
        var subscription = new ImportSubscription(live, changed);
        subscription.hearAfterChangeListeners();
        return () -> {
            subscription.end();
            live.removeListener(listener);
            attached = false;
        };
    }

    private void repeat(ListChangeListener.Change<? extends E> change) {
        ListVar<E> editor = ListVar.of(version);
        // If an earlier listener edits the list, the changes arrive in the wrong order, and do not fit.
        version = repeatIn(editor, change) ? editor.peek() : ListVar.of(live).peek();
    }

    /** Returns whether the change fits the editor's items. */
    private boolean repeatIn(ListVar<E> editor, ListChangeListener.Change<? extends E> change) {
        while (change.next()) {
            int from = change.getFrom();
            int end = change.wasPermutated() || change.wasUpdated() ? change.getTo() : from + change.getRemovedSize();
            if (end > editor.peek().size()
                    || change.getTo() > live.size()
                    || (change.wasRemoved() && !same(editor.peek().subList(from, end), change.getRemoved()))) {
                return false;
            }
            if (change.wasUpdated()) {
                // REFRESH
            } else {
                editor.removeRange(from, end);
                editor.addAll(from, live.subList(from, change.getTo()));
            }
        }
        return editor.peek().size() == live.size();
    }
}
