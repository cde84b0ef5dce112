package dev.ripple.fx.lists;

import dev.ripple.signals.collections.ListChange;
import dev.ripple.signals.collections.ListChange.Splice;
import dev.ripple.signals.collections.ListSignal;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * The binding of a pane's children. The model holds the mapped list and a node holds its parent, so that list has only
 * tickets, and the nodes are kept here.
 *
 * @param <A> what a node is built from
 */
final class ChildList<A extends @Nullable Object> extends Attachment<List<Object>> {
    /** Each edit of a pane shifts its children, so many are cheaper as one. */
    private static final int MOST_SPLICES = 32;

    private final ObservableList<Node> children;
    private final Function<? super A, ? extends Node> build;
    private final ListSignal<Object> tickets;
    /** Weak, for the nodes of a transaction that was rolled back. */
    private final Map<Object, Node> nodes = new WeakHashMap<>();

    private List<Object> shown = List.of();

    ChildList(
            Pane pane,
            Function<? super A, ? extends Node> build,
            Function<Function<A, Object>, ListSignal<Object>> mapItems) {
        super(pane);
        this.build = Objects.requireNonNull(build, "build");
        children = pane.getChildren();
        tickets = mapItems.apply(issuer(new WeakReference<>(this)));
    }

    private static <A extends @Nullable Object> Function<A, Object> issuer(WeakReference<ChildList<A>> weak) {
        return item -> {
            var ticket = new Object();
            ChildList<A> alive = weak.get();
            if (alive != null) {
                Node node = alive.build.apply(item);
                alive.nodes.put(
                        ticket, Objects.requireNonNull(node, () -> "The child built for " + item + " is null."));
            }
            return ticket;
        };
    }

    @Override
    List<Object> read() {
        return tickets.get();
    }

    @Override
    void show(List<Object> next) {
        List<Splice<Object>> splices = ListChange.between(shown, next).splices();
        Set<Object> left = new HashSet<>();
        splices.forEach(splice -> left.addAll(splice.removed()));
        int removed = left.size();
        splices.forEach(splice -> splice.added().forEach(left::remove));
        boolean moved = left.size() < removed;
        boolean intact = children.size() == shown.size();
        shown = next;
        // A node that is removed and added again leaves the scene and loses the focus. With setAll, it stays.
        if (intact && splices.size() <= MOST_SPLICES && !moved) {
            splice(splices);
        } else {
            children.setAll(nodesOf(next));
        }
        left.forEach(nodes::remove);
    }

    /** Makes all removals first, since a pane refuses a node that it still has. */
    private void splice(List<Splice<Object>> splices) {
        int added = 0;
        for (Splice<Object> splice : splices) {
            int from = splice.index() - added;
            children.remove(from, from + splice.removed().size());
            added += splice.added().size();
        }
        for (Splice<Object> splice : splices) {
            children.addAll(splice.index(), nodesOf(splice.added()));
        }
    }

    private List<Node> nodesOf(List<Object> some) {
        return some.stream().map(nodes::get).toList();
    }

    @Override
    void detach() {
        children.removeAll(new HashSet<>(nodes.values()));
    }
}
