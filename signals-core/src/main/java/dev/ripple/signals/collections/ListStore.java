package dev.ripple.signals.collections;

import dev.ripple.signals.Extensions;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.collections.persistent.Refreshed;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The object behind {@link ListVar#of}. */
final class ListStore<E extends @Nullable Object> extends Store<List<E>> implements ListVar<E> {
    ListStore(PersistentList<E> items) {
        super(Var.of(items), List.of());
    }

    /** Puts {@code items} in place of a range. */
    static <E extends @Nullable Object> void splice(ListVar<E> list, int from, int to, Object[] items) {
        PersistentList<E> old = PersistentList.from(list.peek());
        if (from < 0 || from > to || to > old.size()) {
            throw outOfBounds(list, from == to ? "insert at index " + from : "edit from index " + from + " to " + to);
        }
        list.set(old.splice(from, to, items));
    }

    /** Refreshes again after a rollback, which brings back what views made of the item but not the item's old state. */
    static <E extends @Nullable Object> void refresh(ListVar<E> list, int index) {
        E item = itemAt(list, index);
        splice(list, index, index + 1, new Object[] {new Refreshed(item)});
        Extensions.afterRollback(() -> {
            List<E> items = list.peek();
            IntStream.range(0, items.size()).filter(at -> items.get(at) == item).forEach(at -> refresh(list, at));
        });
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
