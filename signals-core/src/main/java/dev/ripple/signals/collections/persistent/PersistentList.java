package dev.ripple.signals.collections.persistent;

import dev.ripple.signals.engine.Equality;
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
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One version of a list: the value of every list signal. It never changes, so any thread may read it. */
@SuppressWarnings("unchecked") // The tree holds only Es, some of them wrapped.
public final class PersistentList<E extends @Nullable Object> extends AbstractList<E>
        implements RandomAccess, Equality.Persistent {
    private static final PersistentList<?> EMPTY = new PersistentList<>(Chunk.EMPTY);

    /** The items, or {@link Refreshed} wrappers of them. */
    public final Chunk tree;

    /** Identifies this version to the next, which would keep all older ones reachable if it referred to this. */
    private final Object id = new Object();

    private final @Nullable Object previousId;
    private final @Nullable KnownDiff fromPrevious;

    /** Makes a version of a tree's items. */
    public PersistentList(Chunk tree) {
        this(tree, null, null);
    }

    private PersistentList(Chunk tree, @Nullable Object previousId, @Nullable KnownDiff fromPrevious) {
        this.tree = tree;
        this.previousId = previousId;
        this.fromPrevious = fromPrevious;
    }

    /** Returns the version with no items. */
    public static <E extends @Nullable Object> PersistentList<E> empty() {
        return (PersistentList<E>) EMPTY;
    }

    /** Returns a version as it is, or else a copy. */
    public static <E extends @Nullable Object> PersistentList<E> from(Collection<? extends E> items) {
        return items instanceof PersistentList<?>
                ? (PersistentList<E>) items
                : new PersistentList<>(Chunks.of(items.toArray(Chunk.NO_PARTS)));
    }

    /** Returns a version of a tree that remembers how it differs from this one, if that is known. */
    public PersistentList<E> followedBy(Chunk next, @Nullable KnownDiff difference) {
        return new PersistentList<>(next, id, difference);
    }

    /** Returns where this version differs from any other. For the one just before it, that takes no search. */
    public Diff since(PersistentList<?> older) {
        return fromPrevious != null && previousId == older.id
                ? Diff.of(older.tree, tree, fromPrevious)
                : Diff.between(older.tree, tree);
    }

    /** Returns a version with {@code items} in place of a range. */
    public PersistentList<E> splice(int from, int to, Object... items) {
        boolean oneForOne = to - from == 1 && items.length == 1;
        if (oneForOne ? get(from) == items[0] : from == to && items.length == 0) {
            return this;
        }
        if (to - from == tree.size && items.length == 0) {
            return empty();
        }
        boolean movesNothing = oneForOne || from == to || items.length == 0;
        return followedBy(
                Chunks.splice(tree, from, to, items),
                movesNothing ? KnownDiff.of(List.of(new Hunk(from, to, from, from + items.length))) : null);
    }

    /** Returns a version in which the item at {@code from} has the index {@code to}. */
    public PersistentList<E> move(int from, int to) {
        if (from == to) {
            return this;
        }
        Chunk moved = Chunks.insert(Chunks.remove(tree, from), to, tree.get(from));
        return followedBy(
                moved,
                new KnownDiff(HunkBuilder.removeThenInsert(from, 1, to, 1).hunks(), new int[] {0}));
    }

    /** Returns a version without the items that pass a test. */
    public PersistentList<E> without(Predicate<? super E> test) {
        Object[] kept = Arrays.stream(tree.toArray())
                .filter(stored -> !test.test((E) Refreshed.unwrap(stored)))
                .toArray();
        return kept.length == tree.size ? this : new PersistentList<>(Chunks.of(kept));
    }

    /** Returns a version of {@code items} that keeps this one's objects in place of equal plain data. */
    public PersistentList<E> replacedBy(Collection<? extends E> items) {
        return items instanceof PersistentList<?>
                ? (PersistentList<E>) items
                : mergedWith(items, item -> item, PersistentList::newer);
    }

    /** Returns {@code next}, unless it is the same as {@code old} by the engine's default test. */
    public static <E extends @Nullable Object> E newer(E old, E next) {
        return Equality.same(old, next) ? old : next;
    }

    /** Returns a version of {@code items}, each merged with the first unused item of this one that has its key. */
    public PersistentList<E> mergedWith(
            Collection<? extends E> items, Function<? super E, ?> key, BinaryOperator<E> merge) {
        Object[] known = tree.toArray();
        Map<Object, ArrayDeque<Integer>> unused = new HashMap<>();
        for (int i = 0; i < known.length; i++) {
            unused.computeIfAbsent(key.apply((E) Refreshed.unwrap(known[i])), absent -> new ArrayDeque<>(1))
                    .add(i);
        }
        Object[] merged = items.toArray(Chunk.NO_PARTS);
        for (int i = 0; i < merged.length && known.length > 0; i++) {
            ArrayDeque<Integer> matches = unused.get(key.apply((E) merged[i]));
            if (matches != null && !matches.isEmpty()) {
                Object stored = known[matches.remove()];
                E old = (E) Refreshed.unwrap(stored);
                E result = merge.apply(old, (E) merged[i]);
                merged[i] = result == old ? stored : result;
            }
        }
        return new PersistentList<>(Chunks.of(merged));
    }

    @Override
    public E get(int index) {
        return (E) Refreshed.unwrap(tree.get(Objects.checkIndex(index, tree.size)));
    }

    @Override
    public int size() {
        return tree.size;
    }

    @Override
    public Object[] toArray() {
        Object[] items = tree.toArray();
        for (int index = 0; index < items.length; index++) {
            if (items[index] instanceof Refreshed) {
                items[index] = Refreshed.unwrap(items[index]);
            }
        }
        return items;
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
            private Object[] buffer = tree.height == 0 ? tree.parts : Chunk.NO_PARTS;
            private int next;
            private int fetched = buffer.length;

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
                return (E) Refreshed.unwrap(buffer[next++]);
            }
        };
    }

    @Override
    public boolean isSameAs(Object other) {
        return matches((PersistentList<?>) other, Equality::same);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PersistentList<?> list
                ? matches(list, (a, b) -> Objects.equals(Refreshed.unwrap(a), Refreshed.unwrap(b)))
                : super.equals(other);
    }

    @Override
    @SuppressWarnings("RedundantOverride") // It shows that equals keeps List's contract.
    public int hashCode() {
        return super.hashCode();
    }

    /** Tells whether two versions store, at each index, the same object or two that pass a test. Skips shared nodes. */
    public boolean matches(PersistentList<?> next, BiPredicate<Object, Object> test) {
        if (tree.size != next.tree.size) {
            return false;
        }
        if (next.fromPrevious != null
                && next.previousId == id
                && !next.fromPrevious.hunks().isEmpty()) {
            int firstEdited = next.fromPrevious.hunks().get(0).newFrom();
            if (!test.test(tree.get(firstEdited), next.tree.get(firstEdited))) {
                return false;
            }
        }
        return tree.occursIn(next.tree, 0, test);
    }
}
