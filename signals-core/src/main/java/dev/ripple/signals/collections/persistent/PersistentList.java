package dev.ripple.signals.collections.persistent;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One version of a list: the value of every list signal. It never changes, so any thread may read it. */
@SuppressWarnings("unchecked") // The tree holds only Es.
public final class PersistentList<E extends @Nullable Object> extends AbstractList<E> implements RandomAccess {
    public final Chunk tree;

    /** Stands for this version in its successors, which would otherwise keep all their forebears reachable. */
    private final Object stamp = new Object();
    /** The stamp of the version that {@link #step} starts from. */
    private final @Nullable Object origin;

    private final @Nullable KnownDiff step;

    public PersistentList(Chunk tree) {
        this(tree, null, null);
    }

    private PersistentList(Chunk tree, @Nullable Object origin, @Nullable KnownDiff step) {
        this.tree = tree;
        this.origin = origin;
        this.step = step;
    }

    /** Returns a version as it is, or else a copy. */
    public static <E extends @Nullable Object> PersistentList<E> from(Collection<? extends E> items) {
        return items instanceof PersistentList<?>
                ? (PersistentList<E>) items
                : new PersistentList<>(Chunks.of(copyOf(items)));
    }

    /** Returns a version that remembers how it came from this one, if that is known. */
    public PersistentList<E> followedBy(Chunk next, @Nullable KnownDiff change) {
        return new PersistentList<>(next, stamp, change);
    }

    /** Returns where this version differs from any other, which for its predecessor takes no search. */
    public Diff since(PersistentList<?> older) {
        return step != null && origin == older.stamp ? Diff.of(older.tree, tree, step) : Diff.between(older.tree, tree);
    }

    /** Returns the tree behind a version, or else a tree of a copy. */
    public static Chunk treeOf(Collection<?> items) {
        return from(items).tree;
    }

    public static Object[] copyOf(Collection<?> items) {
        return items.toArray(Chunk.NO_PARTS);
    }

    /** Returns a version of {@code items} in which each that equals one of {@code old} is that very object. */
    public static <E extends @Nullable Object> List<E> succeeding(List<E> old, Collection<? extends E> items) {
        if (items instanceof PersistentList<?>) {
            return (List<E>) items;
        }
        return merging(old, items, item -> item, (known, item) -> known);
    }

    /** Returns a version of {@code items}, each merged with the first unused item of {@code old} that has its key. */
    public static <E extends @Nullable Object> List<E> merging(
            List<E> old, Collection<? extends E> items, Function<? super E, ?> key, BinaryOperator<E> merge) {
        Object[] known = old.toArray();
        Map<Object, ArrayDeque<Integer>> unused = new HashMap<>();
        for (int i = 0; i < known.length; i++) {
            unused.computeIfAbsent(key.apply((E) known[i]), absent -> new ArrayDeque<>(1))
                    .add(i);
        }
        Object[] merged = copyOf(items);
        for (int i = 0; i < merged.length && known.length > 0; i++) {
            ArrayDeque<Integer> matches = unused.get(key.apply((E) merged[i]));
            if (matches != null && !matches.isEmpty()) {
                merged[i] = merge.apply((E) known[matches.remove()], (E) merged[i]);
            }
        }
        return new PersistentList<>(Chunks.of(merged));
    }

    @Override
    public E get(int index) {
        return (E) tree.get(Objects.checkIndex(index, tree.size));
    }

    @Override
    public int size() {
        return tree.size;
    }

    @Override
    public Object[] toArray() {
        return tree.toArray();
    }

    @Override
    public int indexOf(@Nullable Object item) {
        int index = 0;
        for (E each : this) {
            if (Objects.equals(item, each)) {
                return index;
            }
            index++;
        }
        return -1;
    }

    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            private Object[] buffer = Chunk.NO_PARTS;
            private int next;
            private int fetched;

            @Override
            public boolean hasNext() {
                return next < buffer.length || fetched < tree.size;
            }

            @Override
            public E next() {
                if (next == buffer.length) {
                    if (!hasNext()) {
                        throw new NoSuchElementException();
                    }
                    buffer = tree.slice(fetched, fetched + Math.min(tree.size - fetched, 4 * Chunks.WIDEST));
                    fetched += buffer.length;
                    next = 0;
                }
                return (E) buffer[next++];
            }
        };
    }

    /** Skips what two versions share, since the engine compares them after every edit. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PersistentList<?> rows
                ? tree.size == rows.tree.size && !rows.startsToDifferFrom(this) && occursIn(tree, rows.tree, 0)
                : super.equals(other);
    }

    @Override
    @SuppressWarnings("RedundantOverride") // It shows that equals keeps List's contract.
    public int hashCode() {
        return super.hashCode();
    }

    /** Looks where a version of the same size is known to have another object. */
    private boolean startsToDifferFrom(PersistentList<?> older) {
        if (step == null || origin != older.stamp || step.hunks().isEmpty()) {
            return false;
        }
        int first = step.hunks().get(0).newFrom();
        return !Objects.equals(older.tree.get(first), tree.get(first));
    }

    /** Tells whether {@code whole} has the items of {@code part} from a position on. */
    private static boolean occursIn(Chunk part, Chunk whole, int position) {
        if (part == whole) {
            return true;
        }
        if (whole.height > part.height) {
            int index = whole.childAt(position);
            if (position + part.size <= whole.start(index + 1)) {
                return occursIn(part, whole.child(index), position - whole.start(index));
            }
        }
        if (part.height == 0) {
            return whole.height == 0
                    ? Arrays.equals(part.parts, 0, part.size, whole.parts, position, position + part.size)
                    : Arrays.equals(part.parts, whole.slice(position, position + part.size));
        }
        for (int i = 0; i < part.parts.length; i++) {
            int start = position + part.start(i);
            boolean shared = i < whole.parts.length && whole.parts[i] == part.parts[i] && whole.start(i) == start;
            if (!shared && !occursIn(part.child(i), whole, start)) {
                return false;
            }
        }
        return true;
    }
}
