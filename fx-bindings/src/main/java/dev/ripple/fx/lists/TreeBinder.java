package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.NodeBinder;
import dev.ripple.fx.internal.Updates;
import dev.ripple.fx.internal.rows.BoundRoot;
import dev.ripple.fx.internal.rows.RowTracker;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Trigger;
import dev.ripple.signals.collections.ListSignal;
import java.util.Comparator;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.TreeItem;

/**
 * The binding of a tree's items. Each {@link LazyTreeItem} watches its own children, and queues itself here when they
 * change. This then updates all queued items as one change, parents first, so an item that has left is never updated.
 */
final class TreeBinder<E> extends NodeBinder {
    /** Puts an item's children, or the top rows, in the order that the view shows. */
    interface Order<E> {
        ListSignal<E> sort(ListSignal<E> rows, boolean top);
    }

    final Function<? super E, ?> key;
    final Function<? super E, ? extends ListSignal<E>> children;
    final Order<E> order;
    final Expansion expansion;

    private final RowTracker<TreeItem<E>> tracker;
    private final Consumer<TreeItem<E>> setRoot;
    private final LazyTreeItem<E> root;
    private final Queue<LazyTreeItem<E>> stale = new PriorityQueue<>(Comparator.comparingInt(item -> item.depth));
    private final Trigger queued = Trigger.create().named("ripple:tree changes");

    /** Reading the roots themselves would run this before all the items that a change concerns have queued. */
    private final Signal<Boolean> feed;

    private boolean expansionStale;
    private boolean updating;
    private int pauses;
    private boolean closed;

    TreeBinder(
            RowTracker<TreeItem<E>> tracker,
            ListSignal<E> roots,
            Function<? super E, ?> key,
            Function<? super E, ? extends ListSignal<E>> children,
            Order<E> order,
            Consumer<TreeItem<E>> setRoot) {
        super(tracker.control(), "items");
        this.tracker = tracker;
        this.key = Objects.requireNonNull(key, "key");
        this.children = Objects.requireNonNull(children, "children");
        this.order = order;
        this.setRoot = setRoot;
        expansion = Expansion.of(tracker.control());
        root = new Root<>(this, Objects.requireNonNull(roots, "roots"));
        feed = InspectedInput.of(roots);
    }

    @Override
    public boolean read() {
        queued.track();
        return feed.get();
    }

    @Override
    protected void onAttach() {
        tracker.keepSelection(key);
        expansion.onReplace = () -> {
            expansionStale = true;
            queued.fire();
        };
        root.load(failure -> {
            throw failure;
        });
        setRoot.accept(root);
    }

    @Override
    public void apply() {
        if (pauses == 0 && (expansionStale || !stale.isEmpty())) {
            updating = true;
            try {
                Updates.apply(() -> tracker.changeTree(this::update));
            } finally {
                updating = false;
            }
        }
    }

    /** One item's failure stops no other. */
    private void update() {
        RuntimeException first = null;
        for (LazyTreeItem<E> item = stale.poll(); item != null; item = stale.poll()) {
            try {
                item.refresh();
            } catch (RuntimeException failure) {
                if (first == null) {
                    first = failure;
                } else if (first != failure) {
                    first.addSuppressed(failure);
                }
            }
        }
        if (expansionStale) {
            expansionStale = false;
            root.forEachBuilt(LazyTreeItem::showExpansion);
        }
        if (first != null) {
            throw first;
        }
    }

    @Override
    protected void onDetach() {
        closed = true;
        expansion.onReplace = null;
        stale.clear();
        root.forEachBuilt(LazyTreeItem::close);
    }

    boolean isClosed() {
        return closed;
    }

    void enqueue(LazyTreeItem<E> item) {
        stale.add(item);
        if (!updating) {
            queued.fire();
        }
    }

    private Runnable pause() {
        pauses++;
        return () -> {
            if (--pauses == 0 && (expansionStale || !stale.isEmpty())) {
                Fx.later(queued::fire);
            }
        };
    }

    private static final class Root<E> extends LazyTreeItem<E> implements BoundRoot {
        private final TreeBinder<E> binder;

        Root(TreeBinder<E> binder, ListSignal<E> roots) {
            super(binder, roots);
            this.binder = binder;
        }

        @Override
        public Runnable pause() {
            return binder.pause();
        }
    }
}
