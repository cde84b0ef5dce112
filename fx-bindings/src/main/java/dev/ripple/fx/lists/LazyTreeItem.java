package dev.ripple.fx.lists;

import dev.ripple.fx.internal.Uncaught;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.collections.ObservableList;
import javafx.event.Event;
import javafx.event.EventDispatchChain;
import javafx.scene.control.TreeItem;
import org.jspecify.annotations.Nullable;

/**
 * A tree item that follows its children only as far as the view has asked. At first it knows only its value. Once asked
 * whether it is a leaf, it follows whether its list is empty. Once asked for its children, it is loaded: it builds their
 * items and follows every change.
 */
@SuppressWarnings("ReferenceEquality")
class LazyTreeItem<E> extends TreeItem<E> {
    final @Nullable Object key;
    final int depth;
    private final TreeBinder<E> tree;
    private final @Nullable LazyTreeItem<E> parent;

    /** The value as a signal, so that the list of children stays the same signal when the value is replaced. */
    private @Nullable Var<E> input;

    private @Nullable ListSignal<E> list;
    private @Nullable Effect watcher;
    /** The version of the list that the children show. It is null until the item is loaded. */
    private @Nullable List<E> shown;

    private boolean empty = true;
    private boolean loading;
    private boolean queued;
    private boolean closed;

    /** Makes the hidden root. */
    LazyTreeItem(TreeBinder<E> tree, ListSignal<E> roots) {
        this.tree = tree;
        key = null;
        depth = 0;
        parent = null;
        list = roots;
    }

    LazyTreeItem(LazyTreeItem<E> parent, E value, @Nullable Object key) {
        super(value);
        this.parent = parent;
        this.key = key;
        tree = parent.tree;
        depth = parent.depth + 1;
        if (tree.expansion.contains(key) && !repeatsAnAncestor()) {
            setExpanded(true);
        }
        expandedProperty().addListener(toggled -> tree.expansion.toggle(key, isExpanded()));
    }

    /** Opening such an item by its key would open its copies without end. */
    private boolean repeatsAnAncestor() {
        for (LazyTreeItem<E> at = parent; at != null && at.parent != null; at = at.parent) {
            if (Objects.equals(at.key, key)) {
                return true;
            }
        }
        return false;
    }

    void showExpansion() {
        boolean wanted = tree.expansion.contains(key);
        if (parent != null && wanted != isExpanded() && !(wanted && repeatsAnAncestor())) {
            setExpanded(wanted);
        }
    }

    @Override
    public boolean isLeaf() {
        if (list == null) {
            empty = watch(list(), Uncaught::report).isEmpty();
        }
        return shown == null ? empty : super.isLeaf();
    }

    @Override
    public ObservableList<TreeItem<E>> getChildren() {
        if (shown == null) {
            load(Uncaught::report); // Thrown, a failure would abort the layout of the whole window.
        }
        return super.getChildren();
    }

    /** Builds the children with no event, since to the view they were there all along. */
    void load(Consumer<RuntimeException> onFailure) {
        List<E> items = startShowing(onFailure);
        loading = true;
        try {
            show(items);
        } catch (RuntimeException failure) {
            onFailure.accept(failure);
        } finally {
            loading = false;
        }
    }

    private List<E> startShowing(Consumer<RuntimeException> onFailure) {
        shown = List.of();
        list = tree.order.sort(list(), parent == null);
        return watch(list, onFailure);
    }

    @Override
    public EventDispatchChain buildEventDispatchChain(EventDispatchChain tail) {
        return loading ? tail : super.buildEventDispatchChain(tail);
    }

    private ListSignal<E> list() {
        if (list == null) {
            input = Var.of(getValue()).named("ripple:tree item");
            Signal<ListSignal<E>> source = input.map(item -> Objects.requireNonNull(
                    tree.children.apply(item), () -> "The children of " + item + " are null. Return an empty list."));
            list = ListSignal.computed(() -> source.get().get());
        }
        return list;
    }

    /** Follows a list in place of the last one, and returns its items. The item holds the effect, and the model does not. */
    private List<E> watch(ListSignal<E> followed, Consumer<RuntimeException> onFailure) {
        Effect old = watcher;
        if (!closed && !tree.isClosed()) {
            Signals.runIsolated(() -> Extensions.bind(new Watcher(followed)));
        }
        if (old != null) {
            old.close();
        }
        try {
            return followed.peek();
        } catch (RuntimeException failure) {
            onFailure.accept(failure);
            return List.of();
        }
    }

    private boolean isStale(ListSignal<E> followed) {
        try {
            List<E> items = followed.get();
            return shown == null ? items.isEmpty() != empty : items != shown;
        } catch (RuntimeException failure) {
            return true; // The refresh throws it, unless this item has left by then.
        }
    }

    private void enqueue() {
        if (!queued) {
            queued = true;
            tree.enqueue(this);
        }
    }

    /** Takes another value with the same key. */
    void replace(E value) {
        if (value != getValue()) {
            setValue(value);
            if (input != null) {
                input.set(value);
                enqueue();
            }
        }
    }

    void refresh() {
        queued = false;
        if (closed) {
            return;
        }
        List<E> items = list().peek();
        if (shown != null) {
            show(items);
        } else if (empty && !items.isEmpty()) {
            show(startShowing(Uncaught::report));
        } else if (!empty && items.isEmpty()) {
            empty = true;
            // A cell looks at isLeaf again only after an event.
            Event.fireEvent(this, new TreeModificationEvent<>(valueChangedEvent(), this, getValue()));
        }
    }

    private void show(List<E> items) {
        if (shown != null && shown != items) {
            var update = new ChildItemsUpdate<>(this, super.getChildren(), shown, items, tree.key);
            shown = items;
            update.apply();
        }
    }

    /** Visits this item and those of its descendants that exist. */
    void forEachBuilt(Consumer<LazyTreeItem<E>> visitor) {
        Deque<LazyTreeItem<E>> open = new ArrayDeque<>(List.of(this));
        for (LazyTreeItem<E> item = open.poll(); item != null; item = open.poll()) {
            if (item.shown != null) {
                item.getChildren().forEach(child -> open.add((LazyTreeItem<E>) child));
            }
            visitor.accept(item);
        }
    }

    void close() {
        closed = true;
        if (watcher != null) {
            watcher.close();
        }
    }

    /** Queues the item whenever its list differs from what it shows. The first run only starts following. */
    private final class Watcher implements Extensions.Binding {
        private final ListSignal<E> followed;
        private boolean started;

        Watcher(ListSignal<E> followed) {
            this.followed = followed;
        }

        @Override
        public void opening(Effect effect) {
            watcher = effect;
        }

        @Override
        public boolean read() {
            boolean stale = isStale(followed) && started;
            started = true;
            return stale;
        }

        @Override
        public void apply() {
            enqueue();
        }

        @Override
        public void closed() {}

        @Override
        public String name() {
            return "ripple:tree children";
        }
    }
}
