package dev.ripple.signals.collections.persistent;

import dev.ripple.signals.engine.Equality;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One version of a map: a trie to find keys, and a list to keep their order and to tell what changed. */
public final class PersistentMap<K extends @Nullable Object, V extends @Nullable Object> extends AbstractMap<K, V>
        implements Equality.Persistent {
    /** The distance between labels, which leaves room to put entries between others. */
    private static final long SPACING = 1L << 20;

    /** The entries in order. */
    public final PersistentList<OrderedEntry<K, V>> order;

    private final HashTrie index;

    private PersistentMap(HashTrie index, PersistentList<OrderedEntry<K, V>> order) {
        this.index = index;
        this.order = order;
    }

    /** Returns a version with no keys. */
    public static <K extends @Nullable Object, V extends @Nullable Object> PersistentMap<K, V> empty() {
        return new PersistentMap<>(HashTrie.EMPTY, PersistentList.empty());
    }

    /** Returns a version of {@link OrderedEntry} objects that have different keys and rising labels. */
    public static <K extends @Nullable Object, V extends @Nullable Object> PersistentMap<K, V> ofOrdered(
            Object[] entries, Progress progress) {
        return new PersistentMap<>(
                HashTrie.of(entries, progress), new PersistentList<>(progress.step(() -> Chunks.of(entries))));
    }

    /** Returns a version as it is, or else a copy. */
    @SuppressWarnings("unchecked") // A version is only read.
    public static <K extends @Nullable Object, V extends @Nullable Object> PersistentMap<K, V> from(
            Map<? extends K, ? extends V> map) {
        return map instanceof PersistentMap<?, ?>
                ? (PersistentMap<K, V>) map
                : PersistentMap.<K, V>empty().replacedBy(map);
    }

    private static <K extends @Nullable Object, V extends @Nullable Object> PersistentMap<K, V> labelling(
            List<Map.Entry<K, V>> entries) {
        Object[] ordered = new Object[entries.size()];
        for (int i = 0; i < ordered.length; i++) {
            ordered[i] = new OrderedEntry<>(entries.get(i), i * SPACING);
        }
        return ofOrdered(ordered, Progress.NONE);
    }

    /** Returns a version of {@code map} that keeps this one's keys and values in place of equal plain data. */
    public PersistentMap<K, V> replacedBy(Map<? extends K, ? extends V> map) {
        if (map instanceof PersistentMap<?, ?>) {
            return from(map);
        }
        List<Map.Entry<K, V>> entries = new ArrayList<>();
        // The copy merges keys that differ to an IdentityHashMap but are equal here.
        new LinkedHashMap<K, V>(map).forEach((key, value) -> {
            OrderedEntry<K, V> old = find(key);
            entries.add(old == null ? new SimpleImmutableEntry<>(key, value) : newer(old.entry, key, value));
        });
        return labelling(entries);
    }

    private Map.Entry<K, V> newer(Map.Entry<K, V> old, K key, V value) {
        K newKey = PersistentList.newer(old.getKey(), key);
        V newValue = PersistentList.newer(old.getValue(), value);
        return newKey == old.getKey() && newValue == old.getValue()
                ? old
                : new SimpleImmutableEntry<>(newKey, newValue);
    }

    /** Returns a key's entry, or null. */
    @SuppressWarnings("unchecked") // The trie holds only this map's entries.
    public @Nullable OrderedEntry<K, V> find(@Nullable Object key) {
        return (OrderedEntry<K, V>) index.find(key);
    }

    /** Returns a version with this value. A new key goes last, and a known one keeps its place and its object. */
    public PersistentMap<K, V> with(K key, V value) {
        OrderedEntry<K, V> old = find(key);
        if (old == null) {
            long label = isEmpty() ? 0 : order.get(size() - 1).label() + SPACING;
            return insert(size(), new OrderedEntry<>(new SimpleImmutableEntry<>(key, value), label));
        }
        if (Equality.same(old.entry.getValue(), value)) {
            return this;
        }
        var next = new OrderedEntry<>(new SimpleImmutableEntry<>(old.entry.getKey(), value), old.label());
        int position = positionOf(old);
        return new PersistentMap<>(index.with(next), order.splice(position, position + 1, next));
    }

    /** Returns a version that has an entry, whose key must be new, at a position. It keeps its label if that fits. */
    public PersistentMap<K, V> insertAt(int position, OrderedEntry<K, V> ordered) {
        long low = position == 0 ? Long.MIN_VALUE : order.get(position - 1).label();
        long high = position == size() ? Long.MAX_VALUE : order.get(position).label();
        if (low < ordered.label() && ordered.label() < high) {
            return insert(position, ordered);
        }
        long label = position == 0 ? high - SPACING : position == size() ? low + SPACING : low + 1;
        if (label < high) {
            return insert(position, new OrderedEntry<>(ordered.entry, label));
        }
        List<Map.Entry<K, V>> entries = new ArrayList<>(entrySet());
        entries.add(position, ordered.entry);
        return labelling(entries);
    }

    /** Returns a version that has an entry, whose key must be new, where its label puts it. */
    public PersistentMap<K, V> insert(OrderedEntry<K, V> entry) {
        return insert(positionOf(entry), entry);
    }

    private PersistentMap<K, V> insert(int position, OrderedEntry<K, V> entry) {
        return new PersistentMap<>(index.with(entry), order.splice(position, position, entry));
    }

    /** Returns a version without a key. */
    public PersistentMap<K, V> without(@Nullable Object key) {
        OrderedEntry<K, V> old = find(key);
        if (old == null) {
            return this;
        }
        int position = positionOf(old);
        return new PersistentMap<>(index.without(old), order.splice(position, position + 1));
    }

    /** Returns where an entry is, or where its label puts it. */
    public int positionOf(OrderedEntry<K, V> entry) {
        long label = entry.label();
        // Until a key is removed, a label tells the position, which spares a search its many cache misses.
        long guess = label / SPACING;
        if (guess >= 0 && guess < size() && order.tree.get((int) guess) == entry) {
            return (int) guess;
        }
        return order.tree.countLeading(other -> ((OrderedEntry<?, ?>) other).label() < label);
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
        OrderedEntry<K, V> found = find(key);
        return found == null ? null : found.entry.getValue();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return find(key) != null;
    }

    @Override
    public int size() {
        return order.size();
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<K, V>> iterator() {
                return order.stream().map(ordered -> ordered.entry).iterator();
            }

            @Override
            public int size() {
                return order.size();
            }
        };
    }

    /** The order of the keys shows, so a new order is a change. */
    @Override
    public boolean isSameAs(Object other) {
        return order.matches(
                ((PersistentMap<?, ?>) other).order,
                (a, b) -> ((OrderedEntry<?, ?>) a).isSameAs((OrderedEntry<?, ?>) b));
    }
}
