package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.Hunk;
import dev.ripple.signals.collections.persistent.IndexMap;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.collections.persistent.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The difference between two versions of a list. Items count as the same if they are the same object. Each answer is
 * worked out when it is first asked for, in time that follows the size of the change.
 *
 * @param <E> the type of the items, which may be null
 */
public final class ListChange<E extends @Nullable Object> {
    private final List<E> before;
    private final List<E> after;
    private final Diff diff;
    private @Nullable List<Splice<E>> splices;
    private @Nullable IndexMap destinations;

    private ListChange(PersistentList<E> before, PersistentList<E> after) {
        this.before = before;
        this.after = after;
        diff = after.since(before);
    }

    /** Compares two values of a {@link ListSignal}, however many edits apart. Other lists are copied first. */
    public static <E extends @Nullable Object> ListChange<E> between(
            List<? extends E> before, List<? extends E> after) {
        return new ListChange<>(PersistentList.<E>from(before), PersistentList.<E>from(after));
    }

    /** Returns the older version. */
    public List<E> before() {
        return before;
    }

    /** Returns the newer version. */
    public List<E> after() {
        return after;
    }

    /**
     * Returns the edits that, made one after another, turn the older version into the newer. They rise by index, do not
     * touch, and leave alone as many items as they can, unless one object is in the list several times. An item that
     * moved is removed by one and added by another.
     */
    public List<Splice<E>> splices() {
        if (splices == null) {
            List<Hunk> hunks = diff.refined(Progress.NONE).hunks;
            List<Splice<E>> found = new ArrayList<>(hunks.size());
            Hunk open = null;
            for (Hunk hunk : hunks) {
                if (open != null && open.newTo() == hunk.newFrom()) {
                    open = new Hunk(open.oldFrom(), hunk.oldTo(), open.newFrom(), hunk.newTo());
                    found.set(found.size() - 1, splice(open));
                } else {
                    open = hunk;
                    found.add(splice(open));
                }
            }
            splices = Collections.unmodifiableList(found);
        }
        return splices;
    }

    /** Tells whether items only changed places, so that {@link #newIndexOf} describes the whole change. */
    public boolean isPermutation() {
        return diff.before.size == diff.after.size
                && !diff.movesNothing()
                && destinations().keepsAll();
    }

    /**
     * Returns the index that an item of the older version has in the newer, or -1 if it left.
     *
     * @throws IndexOutOfBoundsException if the older version has no such index
     */
    public int newIndexOf(int oldIndex) {
        return destinations().of(Objects.checkIndex(oldIndex, diff.before.size));
    }

    /** Returns the first index at which the versions differ, or 0 if they do not. */
    public int from() {
        return diff.hunks.isEmpty() ? 0 : diff.hunks.get(0).newFrom();
    }

    /** Returns the index in the newer version from which on it ends as the older does, or 0 if they do not differ. */
    public int to() {
        return diff.hunks.isEmpty() ? 0 : diff.hunks.get(diff.hunks.size() - 1).newTo();
    }

    /** Makes the {@link #splices} in a list that equals the older version. */
    public void applyTo(List<? super E> copy) {
        for (Splice<E> splice : splices()) {
            copy.subList(splice.index(), splice.index() + splice.removed().size())
                    .clear();
            copy.addAll(splice.index(), splice.added());
        }
    }

    @Override
    public String toString() {
        return splices().toString();
    }

    private Splice<E> splice(Hunk hunk) {
        return new Splice<>(
                hunk.newFrom(),
                range(before, hunk.oldFrom(), hunk.oldTo()),
                range(after, hunk.newFrom(), hunk.newTo()));
    }

    private List<E> range(List<E> version, int from, int to) {
        return from == to ? Collections.emptyList() : version.subList(from, to);
    }

    private IndexMap destinations() {
        if (destinations == null) {
            destinations = new IndexMap(diff);
        }
        return destinations;
    }

    /**
     * One edit: an insertion, a removal or, with both lists filled, a replacement.
     *
     * @param index where it happens once the edits before it are made, which is where the added items end up
     * @param removed the items that were there
     * @param added the items that take their place
     * @param <E> the type of the items
     */
    public record Splice<E extends @Nullable Object>(int index, List<E> removed, List<E> added) {}
}
