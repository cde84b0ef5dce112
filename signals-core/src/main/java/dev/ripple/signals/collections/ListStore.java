package dev.ripple.signals.collections;

import dev.ripple.signals.Var;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.collections.persistent.Refreshed;
import dev.ripple.signals.engine.Hooks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The object behind {@link ListVar#of}. */
final class ListStore<E extends @Nullable Object> extends Store<List<E>> implements ListVar<E> {
    ListStore(PersistentList<E> items) {
        super(Var.of(items));
    }

    /** Returns a version of a list with {@code items} in place of a range. */
    static <E extends @Nullable Object> List<E> splice(
            ListVar<E> list, List<E> old, int from, int to, Object... items) {
        if (from < 0 || from > to || to > old.size()) {
            throw outOfBounds(
                    list, old, from == to ? "insert at index " + from : "edit from index " + from + " to " + to);
        }
        return PersistentList.<E>from(old).splice(from, to, items);
    }

    /** Returns the index if a version of a list has an item there. */
    static int checkIndex(ListVar<?> list, List<?> version, int index) {
        if (index < 0 || index >= version.size()) {
            throw outOfBounds(list, version, "use index " + index);
        }
        return index;
    }

    /** Refreshes again after a rollback, which brings back what views made of the item but not the item's old state. */
    static <E extends @Nullable Object> void refresh(ListVar<E> list, int index) {
        E item = edit(
                        list,
                        old -> splice(
                                list, old, index, index + 1, new Refreshed(old.get(checkIndex(list, old, index)))))
                .get(index);
        Hooks.afterRollback(() -> {
            List<E> items = list.peek();
            IntStream.range(0, items.size()).filter(at -> items.get(at) == item).forEach(at -> refresh(list, at));
        });
    }

    private static IndexOutOfBoundsException outOfBounds(ListVar<?> list, List<?> version, String attempt) {
        return new IndexOutOfBoundsException(
                "Cannot " + attempt + " of '" + list.name() + "', whose size is " + version.size() + ".");
    }

    @Override
    List<E> replace(List<E> old, List<E> value) {
        return PersistentList.<E>from(old).replacedBy(value);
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
