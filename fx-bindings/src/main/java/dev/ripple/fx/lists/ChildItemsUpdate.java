package dev.ripple.fx.lists;

import dev.ripple.signals.collections.ListChange;
import dev.ripple.signals.collections.ListChange.Splice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.scene.control.TreeItem;
import org.jspecify.annotations.Nullable;

/**
 * One change of a tree item's children. A child that is removed and added again with the same key keeps its tree item.
 * It is planned first, so that a key function that fails leaves the children as they were.
 */
final class ChildItemsUpdate<E> {
    /** Each edit sends an event through the tree, so many are cheaper as one. */
    private static final int MOST_EDITS = 8;

    private final ObservableList<TreeItem<E>> children;
    private final List<Splice<TreeItem<E>>> edits = new ArrayList<>();
    private final List<Runnable> replacements = new ArrayList<>();
    private final List<LazyTreeItem<E>> dropped = new ArrayList<>();

    ChildItemsUpdate(
            LazyTreeItem<E> parent,
            ObservableList<TreeItem<E>> children,
            List<E> before,
            List<E> after,
            Function<? super E, ?> key) {
        this.children = children;
        List<Splice<E>> splices = ListChange.between(before, after).splices();
        Map<@Nullable Object, LazyTreeItem<E>> spare = new HashMap<>();
        List<List<TreeItem<E>>> removals = removals(splices, spare);
        for (int i = 0; i < splices.size(); i++) {
            List<TreeItem<E>> added = new ArrayList<>();
            for (E value : splices.get(i).added()) {
                Object id = key.apply(value);
                LazyTreeItem<E> kept = spare.remove(id);
                if (kept != null) {
                    replacements.add(() -> kept.replace(value));
                }
                added.add(kept == null ? new LazyTreeItem<>(parent, value, id) : kept);
            }
            if (!added.equals(removals.get(i))) {
                edits.add(new Splice<>(splices.get(i).index(), removals.get(i), added));
            }
        }
        dropped.addAll(spare.values());
    }

    /** Returns the children that each splice removes, and files them by key. */
    private List<List<TreeItem<E>>> removals(List<Splice<E>> splices, Map<@Nullable Object, LazyTreeItem<E>> byKey) {
        List<List<TreeItem<E>>> removals = new ArrayList<>();
        int growth = 0;
        for (Splice<E> splice : splices) {
            int from = splice.index() - growth;
            List<TreeItem<E>> removed =
                    List.copyOf(children.subList(from, from + splice.removed().size()));
            for (TreeItem<E> child : removed) {
                var item = (LazyTreeItem<E>) child;
                if (byKey.putIfAbsent(item.key, item) != null) {
                    dropped.add(item);
                }
            }
            removals.add(removed);
            growth += splice.added().size() - removed.size();
        }
        return removals;
    }

    void apply() {
        dropped.forEach(item -> item.forEachBuilt(LazyTreeItem::close));
        if (edits.size() <= MOST_EDITS) {
            Splices.applyRemovalsFirst(edits, children);
        } else {
            children.setAll(Splices.appliedTo(children, edits));
        }
        replacements.forEach(Runnable::run);
    }
}
