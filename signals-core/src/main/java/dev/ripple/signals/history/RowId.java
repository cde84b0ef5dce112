package dev.ripple.signals.history;

import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Chunks;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.Hunk;
import dev.ripple.signals.collections.persistent.IdentityMatcher;
import dev.ripple.signals.collections.persistent.Progress;
import dev.ripple.signals.collections.persistent.Refreshed;
import dev.ripple.signals.engine.Equality;
import dev.ripple.signals.engine.Hooks;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Identifies one row of a tracked list, wherever it moves and whatever item replaces its own. Ids are kept in a tree
 * that runs parallel to the list's. An old edit finds its rows by comparing its tree of ids with the current one, so a
 * write from outside costs nothing for each step.
 */
final class RowId {
    /** The {@link Content#outsideWrites} when this row's item last came from outside. */
    long writtenAt;
    /** The same for when the row was last moved from outside. */
    long movedAt;

    static Chunk create(int count) {
        Object[] ids = new Object[count];
        Arrays.setAll(ids, index -> new RowId());
        return Chunks.of(ids);
    }

    /** Returns the ids after a change. A row keeps its id if it moves, or if a run is replaced by as many new items. */
    static Chunk follow(Chunk ids, Diff diff) {
        Object[] oldIds = diff.removedFrom(ids);
        return apply(ids, diff, oldIds, sources(diff, diff.origins(Progress.NONE)));
    }

    /** Follows a change from outside, and stamps the rows that it wrote or moved. A reloaded entity keeps its id. */
    static Chunk followOutside(Chunk ids, Diff diff, long stamp) {
        Object[] removed = diff.removedFrom(diff.before);
        Object[] added = diff.added();
        Map<Object, Object> firstEqual = new HashMap<>();
        int[] sources = sources(
                diff,
                IdentityMatcher.origins(canonical(removed, firstEqual), canonical(added, firstEqual), Progress.NONE));
        Chunk next = apply(ids, diff, diff.removedFrom(ids), sources);
        int removedAt = 0;
        int addedAt = 0;
        for (Hunk hunk : diff.hunks) {
            int lastInOrder = removedAt;
            removedAt += hunk.removed();
            for (int index = hunk.newFrom(); index < hunk.newTo(); index++, addedAt++) {
                int source = sources[addedAt];
                boolean stayed = source >= lastInOrder && source < removedAt;
                lastInOrder = stayed ? source : lastInOrder;
                boolean written = source == IdentityMatcher.NONE
                        || !Equality.same(Refreshed.unwrap(removed[source]), Refreshed.unwrap(added[addedAt]));
                ((RowId) next.get(index)).stamp(stamp, written, !stayed);
            }
        }
        return next;
    }

    /** Replaces each item by the first that equals it, so that matching by identity matches by {@code equals}. */
    private static Object[] canonical(Object[] stored, Map<Object, Object> firstEqual) {
        return Arrays.stream(stored)
                .map(each -> firstEqual.computeIfAbsent(Refreshed.unwrap(each), item -> item))
                .toArray();
    }

    /** Returns for each added item the index of the removed one whose id it gets, given those that match. */
    private static int[] sources(Diff diff, int[] matches) {
        int[] sources = matches.clone();
        var matched = new BitSet();
        Arrays.stream(matches).filter(match -> match != IdentityMatcher.NONE).forEach(matched::set);
        int removedAt = 0;
        int addedAt = 0;
        for (Hunk hunk : diff.hunks) {
            boolean replaces = hunk.removed() == hunk.added();
            for (int offset = 0; replaces && offset < hunk.added(); offset++) {
                replaces = !matched.get(removedAt + offset) && matches[addedAt + offset] == IdentityMatcher.NONE;
            }
            for (int offset = 0; replaces && offset < hunk.added(); offset++) {
                sources[addedAt + offset] = removedAt + offset;
            }
            removedAt += hunk.removed();
            addedAt += hunk.added();
        }
        return sources;
    }

    /** Returns the same tree if no row came, left or moved, so that old edits share it. */
    private static Chunk apply(Chunk ids, Diff diff, Object[] oldIds, int[] sources) {
        Object[] newIds = new Object[sources.length];
        Arrays.setAll(newIds, index -> sources[index] == IdentityMatcher.NONE ? new RowId() : oldIds[sources[index]]);
        boolean inPlace =
                Arrays.equals(oldIds, newIds) && diff.hunks.stream().allMatch(hunk -> hunk.removed() == hunk.added());
        return inPlace ? ids : diff.applyTo(ids, newIds, Progress.NONE);
    }

    private void stamp(long stamp, boolean written, boolean moved) {
        long oldWrittenAt = writtenAt;
        long oldMovedAt = movedAt;
        Hooks.afterRollback(() -> {
            writtenAt = Math.min(writtenAt, oldWrittenAt);
            movedAt = Math.min(movedAt, oldMovedAt);
        });
        writtenAt = written ? stamp : writtenAt;
        movedAt = moved ? stamp : movedAt;
    }
}
