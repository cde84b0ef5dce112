package dev.ripple.signals.collections.persistent;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One version of a map: a trie to find keys, and a tree to keep their order and to tell what changed. */
public final class PersistentMap<K extends @Nullable Object, V extends @Nullable Object> extends AbstractMap<K, V> {
    public final Chunk order;
    private final HashTrie index;

    private PersistentMap(HashTrie index, Chunk order) {
        this.index = index;
        this.order = order;
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> PersistentMap<K, V> empty() {
        return new PersistentMap<>(HashTrie.EMPTY, Chunk.EMPTY);
    }

    /** Returns a table of pairs that have different keys and are in order. */
    public static <K extends @Nullable Object, V extends @Nullable Object> PersistentMap<K, V> ofPairs(Object[] pairs) {
        return new PersistentMap<>(HashTrie.of(pairs), Chunks.of(pairs));
    }

    /** Returns a version as it is, or else a copy. */
    public static <K extends @Nullable Object, V extends @Nullable Object> PersistentMap<K, V> of(
            Map<? extends K, ? extends V> map) {
        return PersistentMap.<K, V>empty().succeededBy(map);
    }

    /** Returns a version of {@code map} that keeps this one's keys and entries where they are equal. */
    @SuppressWarnings("unchecked") // A version is only read.
    public PersistentMap<K, V> succeededBy(Map<? extends K, ? extends V> map) {
        if (map instanceof PersistentMap<?, ?>) {
            return (PersistentMap<K, V>) map;
        }
        List<OrderedEntry<K, V>> pairs = new ArrayList<>();
        // Keys that differ to an IdentityHashMap may be equal here.
        new LinkedHashMap<K, V>(map)
                .forEach((key, value) -> pairs.add(new OrderedEntry<>(entryFor(key, value), pairs.size())));
        return ofPairs(pairs.toArray());
    }

    @SuppressWarnings("unchecked") // The trie holds only this table's pairs.
    public @Nullable OrderedEntry<K, V> find(@Nullable Object key) {
        return (OrderedEntry<K, V>) index.find(key);
    }

    /** Returns a version with this value. A new key goes last, and a known one keeps its place. */
    public PersistentMap<K, V> with(K key, V value) {
        Map.Entry<K, V> entry = entryFor(key, value);
        OrderedEntry<K, V> old = find(key);
        if (old == null) {
            long last = order.size == 0 ? 0 : ((OrderedEntry<?, ?>) order.get(order.size - 1)).place();
            return plus(new OrderedEntry<>(entry, last + 1));
        }
        if (old.entry == entry) {
            return this;
        }
        var pair = new OrderedEntry<>(entry, old.place());
        int position = positionOf(old);
        return new PersistentMap<>(index.with(pair), Chunks.splice(order, position, position + 1, new Object[] {pair}));
    }

    /** Returns a version with a pair whose key is new. */
    public PersistentMap<K, V> plus(OrderedEntry<K, V> pair) {
        return new PersistentMap<>(index.with(pair), Chunks.insert(order, positionOf(pair), pair));
    }

    public PersistentMap<K, V> without(@Nullable Object key) {
        OrderedEntry<K, V> old = find(key);
        return old == null ? this : new PersistentMap<>(index.without(old), Chunks.remove(order, positionOf(old)));
    }

    public List<OrderedEntry<K, V>> pairs() {
        return new PersistentList<>(order);
    }

    private Map.Entry<K, V> entryFor(K key, V value) {
        OrderedEntry<K, V> old = find(key);
        if (old != null && Objects.equals(old.entry.getValue(), value)) {
            return old.entry;
        }
        return new SimpleImmutableEntry<>(old == null ? key : old.entry.getKey(), value);
    }

    private int positionOf(OrderedEntry<K, V> pair) {
        long place = pair.place();
        return order.countLeading(other -> ((OrderedEntry<?, ?>) other).place() < place);
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
        OrderedEntry<K, V> pair = find(key);
        return pair == null ? null : pair.entry.getValue();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return find(key) != null;
    }

    @Override
    public int size() {
        return order.size;
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<K, V>> iterator() {
                return pairs().stream().map(pair -> pair.entry).iterator();
            }

            @Override
            public int size() {
                return order.size;
            }
        };
    }

    /** Looks only at the pairs that two versions do not share. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof PersistentMap<?, ?> table)) {
            return super.equals(other);
        }
        if (size() != table.size()) {
            return false;
        }
        for (Object added : Diff.between(order, table.order).added()) {
            if (!added.equals(find(((OrderedEntry<?, ?>) added).entry.getKey()))) {
                return false;
            }
        }
        return true;
    }

    @Override
    @SuppressWarnings("RedundantOverride") // It shows that equals keeps Map's contract.
    public int hashCode() {
        return super.hashCode();
    }
}
