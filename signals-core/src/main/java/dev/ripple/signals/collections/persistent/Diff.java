package dev.ripple.signals.collections.persistent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where two versions of a list differ, by the identity of their items. Unless a {@link KnownDiff} tells, it compares them and
 * skips the nodes that they share, so it takes time in step with the change. This is why no list keeps a log: a reader
 * needs only the version that it saw last.
 */
public final class Diff {
    public final Chunk before;
    public final Chunk after;
    /** In rising order. Until {@link #refined}, a hunk may span items that stayed between two close edits. */
    public final List<Hunk> hunks;

    private final @Nullable KnownDiff known;
    private int removedCount;
    private int addedCount;

    private Diff(Chunk before, Chunk after, List<Hunk> hunks, @Nullable KnownDiff known) {
        this.before = before;
        this.after = after;
        this.hunks = hunks;
        this.known = known;
    }

    public static Diff between(Chunk before, Chunk after) {
        var diff = new Diff(before, after, new ArrayList<>(2), null);
        if (before != after) {
            int height = Math.max(before.height, after.height);
            diff.compare(before.raisedTo(height), 0, after.raisedTo(height), 0);
        }
        return diff;
    }

    public static Diff of(Chunk before, Chunk after, KnownDiff known) {
        var diff = new Diff(before, after, known.hunks(), known);
        for (int i = 0; i < diff.hunks.size(); i++) {
            diff.count(diff.hunks.get(i));
        }
        return diff;
    }

    /** Tells whether it is plain, without matching them, that no added item is a removed one. */
    public boolean movesNothing() {
        if (known != null) {
            return known.origins() == null;
        }
        return removedCount == 0
                || addedCount == 0
                || (hunks.size() == 1 && !hunks.get(0).isDivisible());
    }

    /** Returns each added item's index among the removed ones, or {@link IdentityMatcher#NONE}. */
    public int[] origins(Progress progress) {
        int[] told = known == null ? null : known.origins();
        return told != null
                ? told
                : IdentityMatcher.origins(
                        progress.step(() -> removedFrom(before)), progress.step(this::added), progress);
    }

    public int removedCount() {
        return removedCount;
    }

    /** Returns a diff whose hunks hold as few items as they can. */
    public Diff refined(Progress progress) {
        if (movesNothing() || progress.step(() -> hunks.stream().noneMatch(Hunk::isDivisible))) {
            return this;
        }
        Diff fine = progress.step(() -> new Diff(before, after, new ArrayList<>(), null));
        progress.loop(
                hunks.size(),
                1,
                (from, to) -> hunks.subList(from, to).forEach(hunk -> fine.addRefined(hunk, progress)));
        return fine;
    }

    private void addRefined(Hunk hunk, Progress progress) {
        if (!hunk.isDivisible()) {
            add(hunk);
            return;
        }
        Object[] old = progress.step(() -> before.slice(hunk.oldFrom(), hunk.oldTo()));
        Object[] now = progress.step(() -> after.slice(hunk.newFrom(), hunk.newTo()));
        List<Hunk> gaps = IdentityMatcher.gaps(old, now, progress);
        progress.loop(
                gaps.size(),
                (from, to) -> gaps.subList(from, to).forEach(gap -> add(gap.shifted(hunk.oldFrom(), hunk.newFrom()))));
    }

    /** Tells whether starting afresh is cheaper than following this change item by item. */
    public boolean isSweeping() {
        return isMany(removedCount + addedCount, after.size);
    }

    public static boolean isMany(int edits, int size) {
        return edits > 8 + size / 32;
    }

    /** Returns what the hunks take out of {@link #before}, or out of a tree that runs parallel to it. */
    public Object[] removedFrom(Chunk parallel) {
        return gather(parallel, removedCount, false);
    }

    public Object[] added() {
        return gather(after, addedCount, true);
    }

    private Object[] gather(Chunk tree, int count, boolean added) {
        if (count == 0) {
            return Chunk.NO_PARTS;
        }
        Chunk source = isMany(hunks.size(), tree.size) ? Chunk.leaf(tree.toArray()) : tree;
        Object[] items = new Object[count];
        for (int i = 0, at = 0; at < count; i++) {
            Hunk hunk = hunks.get(i);
            int from = added ? hunk.newFrom() : hunk.oldFrom();
            int length = added ? hunk.added() : hunk.removed();
            source.copy(from, from + length, items, at);
            at += length;
        }
        return items;
    }

    /** Edits a tree that runs parallel to {@link #before}, with one of {@code values} for each added item. */
    public Chunk applyTo(Chunk parallel, Object[] values, Progress progress) {
        return apply(hunks, parallel, values, progress);
    }

    /** Makes the edits of some hunks in a tree, with one of {@code values} for each item that they add. */
    public static Chunk apply(List<Hunk> hunks, Chunk tree, Object[] values, Progress progress) {
        if (!isMany(hunks.size(), tree.size / 8)) { // A splice costs as much as copying hundreds of items.
            return progress.step(() -> spliceEach(hunks, tree, values));
        }
        Object[] old = progress.step(tree::toArray);
        Object[] all = progress.step(() -> rebuild(hunks, old, values));
        return progress.step(() -> Chunks.of(all));
    }

    private static Chunk spliceEach(List<Hunk> hunks, Chunk parallel, Object[] values) {
        Chunk tree = parallel;
        int at = 0;
        for (int i = 0; i < hunks.size(); i++) {
            Hunk hunk = hunks.get(i);
            Object[] share = hunks.size() == 1 ? values : Arrays.copyOfRange(values, at, at + hunk.added());
            tree = Chunks.splice(tree, hunk.newFrom(), hunk.newFrom() + hunk.removed(), share);
            at += hunk.added();
        }
        return tree;
    }

    private static Object[] rebuild(List<Hunk> hunks, Object[] old, Object[] values) {
        Hunk last = hunks.get(hunks.size() - 1);
        Object[] all = new Object[old.length + last.newTo() - last.oldTo()];
        int oldAt = 0;
        int at = 0;
        for (Hunk hunk : hunks) {
            int kept = hunk.oldFrom() - oldAt;
            Chunk.copy(old, oldAt, all, hunk.newFrom() - kept, kept);
            Chunk.copy(values, at, all, hunk.newFrom(), hunk.added());
            oldAt = hunk.oldTo();
            at += hunk.added();
        }
        System.arraycopy(old, oldAt, all, all.length - (old.length - oldAt), old.length - oldAt);
        return all;
    }

    private void add(Hunk hunk) {
        hunks.add(hunk);
        count(hunk);
    }

    private void count(Hunk hunk) {
        removedCount += hunk.removed();
        addedCount += hunk.added();
    }

    /** Compares two nodes of one height, which start at the given positions. */
    private void compare(Chunk old, int oldAt, Chunk now, int newAt) {
        int from = Chunk.endOfSharedParts(old, now, 0);
        int oldTo = old.parts.length;
        int newTo = now.parts.length;
        while (from < oldTo && from < newTo && old.parts[oldTo - 1] == now.parts[newTo - 1]) {
            oldTo--;
            newTo--;
        }
        if (old.height > 0 && oldTo == from + 1 && newTo == from + 1) {
            compare(old.child(from), oldAt + old.start(from), now.child(from), newAt + now.start(from));
            return;
        }
        var middle = new Hunk(from, oldTo, from, newTo);
        if (old.height == 0 || !middle.isDivisible()) {
            descend(old, oldAt, now, newAt, middle);
            return;
        }
        Object[] oldChildren = Arrays.copyOfRange(old.parts, from, oldTo);
        for (Hunk gap : IdentityMatcher.gaps(oldChildren, Arrays.copyOfRange(now.parts, from, newTo), Progress.NONE)) {
            descend(old, oldAt, now, newAt, gap.shifted(from, from));
        }
    }

    /** Compares two runs of parts that have none in common. */
    private void descend(Chunk old, int oldAt, Chunk now, int newAt, Hunk parts) {
        int oldFrom = oldAt + old.start(parts.oldFrom());
        int newFrom = newAt + now.start(parts.newFrom());
        if (old.height > 0 && parts.removed() > 0 && parts.added() > 0) {
            Chunk oldRun = merge(old, parts.oldFrom(), parts.oldTo());
            compare(oldRun, oldFrom, merge(now, parts.newFrom(), parts.newTo()), newFrom);
        } else if (parts.removed() + parts.added() > 0) {
            add(new Hunk(oldFrom, oldAt + old.start(parts.oldTo()), newFrom, newAt + now.start(parts.newTo())));
        }
    }

    /** Returns one wide node with the parts of a run of children. */
    private static Chunk merge(Chunk parent, int from, int to) {
        if (to - from == 1) {
            return parent.child(from);
        }
        int width = 0;
        for (int index = from; index < to; index++) {
            width += parent.child(index).parts.length;
        }
        Object[] parts = new Object[width];
        for (int index = to - 1; index >= from; index--) {
            Object[] share = parent.child(index).parts;
            width -= share.length;
            System.arraycopy(share, 0, parts, width, share.length);
        }
        return Chunk.node(parts, parent.height - 1);
    }
}
