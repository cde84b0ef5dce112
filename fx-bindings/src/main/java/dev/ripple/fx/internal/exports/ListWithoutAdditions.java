package dev.ripple.fx.internal.exports;

import dev.ripple.signals.collections.ListChange.Splice;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A view of a list without the items that some splices added to it. */
final class ListWithoutAdditions<E extends @Nullable Object> extends AbstractList<E> {
    private final List<E> all;
    /** From each index of this view on, how many added items lie before. */
    private final NavigableMap<Integer, Integer> skips = new TreeMap<>();

    private final int size;

    ListWithoutAdditions(List<E> all, List<Splice<E>> splices) {
        this.all = all;
        int skipped = 0;
        for (Splice<E> splice : splices) {
            int index = splice.index() - skipped;
            skipped += splice.added().size();
            skips.put(index, skipped);
        }
        size = all.size() - skipped;
    }

    @Override
    public E get(int index) {
        Map.Entry<Integer, Integer> skip = skips.floorEntry(Objects.checkIndex(index, size));
        return all.get(skip == null ? index : index + skip.getValue());
    }

    @Override
    public int size() {
        return size;
    }
}
