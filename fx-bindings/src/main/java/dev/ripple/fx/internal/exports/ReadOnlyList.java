package dev.ripple.fx.internal.exports;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The reading half of an exported list, which refuses every edit. */
@SuppressWarnings("unchecked") // The varargs are never touched.
abstract class ReadOnlyList<E extends @Nullable Object> extends AbstractList<E>
        implements ObservableList<E>, RandomAccess {
    /** Returns the present version, which never changes. */
    abstract List<E> content();

    @Override
    public E get(int index) {
        return content().get(index);
    }

    @Override
    public int size() {
        return content().size();
    }

    @Override
    public int indexOf(@Nullable Object item) {
        return content().indexOf(item);
    }

    @Override
    public Iterator<E> iterator() {
        return content().iterator();
    }

    @Override
    public Object[] toArray() {
        return content().toArray();
    }

    @Override
    public E set(int index, E item) {
        throw refusal();
    }

    @Override
    public void add(int index, E item) {
        throw refusal();
    }

    @Override
    public E remove(int index) {
        throw refusal();
    }

    @Override
    public boolean remove(@Nullable Object item) {
        throw refusal();
    }

    @Override
    public void remove(int from, int to) {
        throw refusal();
    }

    @Override
    public boolean addAll(E... items) {
        throw refusal();
    }

    @Override
    public boolean setAll(E... items) {
        throw refusal();
    }

    @Override
    public boolean setAll(Collection<? extends E> items) {
        throw refusal();
    }

    @Override
    public boolean removeAll(E... items) {
        throw refusal();
    }

    @Override
    public boolean retainAll(E... items) {
        throw refusal();
    }

    private static UnsupportedOperationException refusal() {
        return new UnsupportedOperationException(
                "This list only shows a ListSignal, so it cannot be edited. Edit the ListVar behind it.");
    }
}
