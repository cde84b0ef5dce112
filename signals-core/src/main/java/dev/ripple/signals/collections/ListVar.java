package dev.ripple.signals.collections;

import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.PersistentList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A list that can be edited. It is a {@link Var} of immutable versions, so each edit is a write like any other: it can
 * be batched, rolled back and undone. An edit of one item takes logarithmic time, and never makes the running effect
 * depend on the list. An index out of range gets an {@link IndexOutOfBoundsException}.
 *
 * <p>{@code set(List)}, {@code define}, {@code post} and {@code mutate} replace all items as {@link #setAll} does.
 *
 * @param <E> the type of the items, which may be null
 */
public interface ListVar<E extends @Nullable Object> extends ListSignal<E>, Var<List<E>> {
    /** Returns a new list that starts with a copy of {@code items}. */
    static <E extends @Nullable Object> ListVar<E> of(Collection<? extends E> items) {
        return new ListStore<>(PersistentList.<E>from(items));
    }

    /** Returns a new list with no items. */
    static <E extends @Nullable Object> ListVar<E> empty() {
        return new ListStore<>(PersistentList.empty());
    }

    /** Appends an item. */
    default void add(E item) {
        update(old -> ListStore.splice(this, old, old.size(), old.size(), new Object[] {item}));
    }

    /** Inserts an item, so that it has this index. */
    default void add(int index, E item) {
        update(old -> ListStore.splice(this, old, index, index, new Object[] {item}));
    }

    /** Appends items, as one change. */
    default void addAll(Collection<? extends E> items) {
        update(old -> ListStore.splice(this, old, old.size(), old.size(), items.toArray(Chunk.NO_PARTS)));
    }

    /** Inserts items from this index on, as one change. */
    default void addAll(int index, Collection<? extends E> items) {
        update(old -> ListStore.splice(this, old, index, index, items.toArray(Chunk.NO_PARTS)));
    }

    /** Replaces an item and returns the old one. The same object, or equal plain data, is no change. */
    default E set(int index, E item) {
        return Store.<List<E>>edit(
                        this,
                        old -> ListStore.splice(
                                this, old, ListStore.checkIndex(this, old, index), index + 1, new Object[] {item}))
                .get(index);
    }

    /** Replaces an item by what {@code change} makes of it. */
    default void update(int index, UnaryOperator<E> change) {
        update(old -> {
            E item = change.apply(old.get(ListStore.checkIndex(this, old, index)));
            return ListStore.splice(this, old, index, index + 1, new Object[] {item});
        });
    }

    /**
     * Tells this list that the item at an index was changed in place. Views run their functions again for that item, and
     * a {@link ListChange} reports it as replacing itself.
     */
    default void refresh(int index) {
        ListStore.refresh(this, index);
    }

    /** Removes the item at an index and returns it. */
    default E remove(int index) {
        return Store.<List<E>>edit(
                        this, old -> ListStore.splice(this, old, ListStore.checkIndex(this, old, index), index + 1))
                .get(index);
    }

    /** Removes the items from index {@code from} up to, but not including, {@code to}. */
    default void removeRange(int from, int to) {
        update(old -> ListStore.splice(this, old, from, to));
    }

    /** Removes the first item that equals this one, and tells whether there was any. */
    default boolean removeItem(E item) {
        int[] index = new int[1];
        update(old -> {
            index[0] = old.indexOf(item);
            return index[0] < 0 ? old : ListStore.splice(this, old, index[0], index[0] + 1);
        });
        return index[0] >= 0;
    }

    /** Removes all items that pass a test, as one change, and tells whether there were any. */
    default boolean removeIf(Predicate<? super E> test) {
        boolean[] any = new boolean[1];
        update(old -> {
            List<E> kept = PersistentList.<E>from(old).without(test);
            any[0] = kept.size() < old.size();
            return kept;
        });
        return any[0];
    }

    /** Removes all items. */
    default void clear() {
        set(PersistentList.empty());
    }

    /** Moves an item, so that it has the index {@code to}. */
    default void move(int from, int to) {
        update(old -> PersistentList.<E>from(old)
                .move(ListStore.checkIndex(this, old, from), ListStore.checkIndex(this, old, to)));
    }

    /**
     * Replaces all items. Only the difference travels on. Where a new item is equal to an old one as plain data, such as
     * a record of strings and numbers, the old object stays, with all that views made of it. Any other new object, such
     * as a reloaded entity, takes the old one's place.
     */
    default void setAll(Collection<? extends E> items) {
        set(new ArrayList<>(items));
    }

    /** Replaces all items as {@link #setAll} does, but compares a new item only with an old one of the same key. */
    default void setAllByKey(Collection<? extends E> items, Function<? super E, ?> key) {
        setAllByKey(items, key, PersistentList::newer);
    }

    /**
     * Replaces all items, as one transaction. Where an old and a new item have the same key, the list gets what {@code
     * merge} returns for the two. It may write the new values to the old item's Vars and return that item.
     */
    default void setAllByKey(Collection<? extends E> items, Function<? super E, ?> key, BinaryOperator<E> merge) {
        Signals.transaction(() -> update(old -> PersistentList.<E>from(old).mergedWith(items, key, merge)));
    }

    /** Has {@code edit} run on this list's own thread. Any thread may call this, as with {@link #postUpdate}. */
    default void postEdit(Consumer<? super ListVar<E>> edit) {
        Objects.requireNonNull(edit, "edit");
        postUpdate(old -> {
            edit.accept(this);
            return peek();
        });
    }

    @Override
    default ListSignal<E> asReadOnly() {
        return new ListFacade<>(this);
    }

    @Override
    ListVar<E> named(String name);
}
