package dev.ripple.signals.collections;

import dev.ripple.signals.Var;
import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.Hunk;
import dev.ripple.signals.collections.persistent.KnownDiff;
import dev.ripple.signals.collections.persistent.PersistentList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The object behind {@link ListVar#of}. */
final class ListStore<E extends @Nullable Object> extends Store<List<E>> implements ListVar<E> {
    ListStore(Chunk items) {
        super(Var.of(new PersistentList<>(items)), List.of());
    }

    /** Puts {@code items} in place of a range. */
    static <E extends @Nullable Object> void splice(ListVar<E> list, int from, int to, Object[] items) {
        PersistentList<E> old = PersistentList.from(list.peek());
        Chunk tree = old.tree;
        if (from < 0 || from > to || to > tree.size) {
            throw outOfBounds(list, from == to ? "insert at index " + from : "edit from index " + from + " to " + to);
        }
        Chunk next = Chunks.splice(tree, from, to, items);
        var hunk = new Hunk(from, to, from, from + items.length);
        boolean movesNothing = (hunk.removed() == 0) != (hunk.added() == 0)
                || (hunk.removed() == 1 && hunk.added() == 1 && tree.get(from) != items[0]);
        list.set(old.followedBy(next, movesNothing ? KnownDiff.of(List.of(hunk)) : null));
    }

    static <E extends @Nullable Object> E itemAt(ListVar<E> list, int index) {
        List<E> items = list.peek();
        if (index < 0 || index >= items.size()) {
            throw outOfBounds(list, "use index " + index);
        }
        return items.get(index);
    }

    private static IndexOutOfBoundsException outOfBounds(ListVar<?> list, String attempt) {
        return new IndexOutOfBoundsException("Cannot " + attempt + " of '" + list.name() + "', whose size is "
                + list.peek().size() + ".");
    }

    @Override
    List<E> succeed(List<E> old, List<E> value) {
        return PersistentList.succeeding(old, value);
    }

    @Override
    List<E> mutableCopy(List<E> version) {
        return new ArrayList<>(version);
    }

    @Override
    public ListVar<E> named(String name) {
        rename(name);
        return this;
    }
}
