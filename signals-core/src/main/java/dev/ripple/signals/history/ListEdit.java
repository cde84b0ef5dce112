package dev.ripple.signals.history;

import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.Hunk;
import dev.ripple.signals.collections.persistent.IdentityMatcher;
import dev.ripple.signals.collections.persistent.IndexMap;
import dev.ripple.signals.collections.persistent.KnownDiff;
import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.collections.persistent.Progress;
import dev.ripple.signals.collections.persistent.Refreshed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An edit of a list. It is taken back row by row, wherever those rows are now, so what was added, removed, replaced or
 * moved from outside in the meantime stays. Of the items, it keeps only those that it took out.
 */
final class ListEdit<T extends @Nullable Object> implements Edit {
    private final Tracked<T> tracked;
    private final long outsideWrites;
    private final List<Hunk> hunks;
    /** The rows that the hunks took out. */
    private final Object[] oldIds;

    private final Object[] oldItems;
    /** The ids of the whole list as the edit left it. */
    private final Chunk ids;

    ListEdit(Tracked<T> tracked, List<Hunk> hunks, Chunk itemsBefore, Chunk idsBefore, Chunk idsAfter) {
        this.tracked = tracked;
        outsideWrites = tracked.noted().outsideWrites;
        this.hunks = hunks;
        Diff diff = Diff.of(idsBefore, idsAfter, KnownDiff.of(hunks));
        oldIds = diff.removedFrom(idsBefore);
        oldItems = diff.removedFrom(itemsBefore);
        ids = idsAfter;
    }

    @Override
    public Tracked<T> tracked() {
        return tracked;
    }

    @Override
    public @Nullable Edit revert(Consumer<@Nullable Object> onSkip) {
        Content<T> now = tracked.noted();
        if (now.rowIds == null || !(now.value() instanceof PersistentList<?> items)) {
            return null; // The list was given a formula from outside.
        }
        List<RowChange> changes = new Reversal(items.tree, now.rowIds, now.outsideWrites, onSkip).findChanges();
        return changes.isEmpty() ? null : apply(changes, items, now.rowIds);
    }

    @SuppressWarnings("unchecked") // The Var holds lists.
    private Edit apply(List<RowChange> changes, PersistentList<?> items, Chunk idsNow) {
        changes.sort(Comparator.comparingInt(RowChange::index).thenComparing(RowChange::removes));
        List<Hunk> made = new ArrayList<>();
        List<Object> newIds = new ArrayList<>();
        List<Object> newItems = new ArrayList<>();
        int shift = 0;
        for (RowChange change : changes) {
            int index = change.index;
            int removed = change.removes ? 1 : 0;
            int added = change.id != null ? 1 : 0;
            append(made, new Hunk(index, index + removed, index + shift, index + shift + added));
            shift += added - removed;
            if (change.id != null) {
                newIds.add(change.id);
                newItems.add(change.item);
            }
        }
        Chunk tree = Diff.apply(made, items.tree, newItems.toArray(), Progress.NONE);
        Chunk nextIds = Diff.apply(made, idsNow, newIds.toArray(), Progress.NONE);
        tracked.target.set((T) new PersistentList<>(tree));
        tracked.noteRestored(nextIds);
        return new ListEdit<>(tracked, made, items.tree, idsNow, nextIds);
    }

    /** Joins neighbouring rows that are all inserted, all removed or all replaced. */
    private static void append(List<Hunk> hunks, Hunk row) {
        Hunk last = hunks.isEmpty() ? null : hunks.get(hunks.size() - 1);
        if (last != null
                && last.oldTo() == row.oldFrom()
                && Integer.signum(last.removed()) == row.removed()
                && Integer.signum(last.added()) == row.added()) {
            hunks.set(hunks.size() - 1, new Hunk(last.oldFrom(), row.oldTo(), last.newFrom(), row.newTo()));
        } else {
            hunks.add(row);
        }
    }

    /** At an index of the current list: takes out the row there, puts a row there, or both. */
    private record RowChange(
            int index,
            boolean removes,
            @Nullable Object id,
            @Nullable Object item) {}

    /** Works out how to take the edit back in the current list. */
    private final class Reversal {
        private final Chunk items;
        private final Chunk idsNow;
        private final IndexMap indexNow;
        private final Consumer<@Nullable Object> onSkip;
        private final List<RowChange> changes = new ArrayList<>();
        /** How many equal items have come from outside since the edit. Null until needed. */
        private @Nullable Map<Object, Integer> fromOutside;

        Reversal(Chunk items, Chunk idsNow, long outsideWritesNow, Consumer<@Nullable Object> onSkip) {
            this.onSkip = onSkip;
            this.items = items;
            this.idsNow = idsNow;
            indexNow = new IndexMap(Diff.between(ids, idsNow).refined(Progress.NONE));
            fromOutside = outsideWritesNow == outsideWrites ? new HashMap<>() : null;
        }

        List<RowChange> findChanges() {
            int[] positions = hunks.stream()
                    .flatMapToInt(hunk -> IntStream.range(hunk.newFrom(), hunk.newTo()))
                    .toArray();
            Object[] newIds = Arrays.stream(positions).mapToObj(ids::get).toArray();
            int[] kept = IdentityMatcher.origins(newIds, oldIds, Progress.NONE);
            int oldAt = 0;
            int newAt = 0;
            for (Hunk hunk : hunks) {
                boolean replaced =
                        Arrays.equals(oldIds, oldAt, oldAt + hunk.removed(), newIds, newAt, newAt + hunk.added());
                int gap = indexNow.gapOf(hunk.newFrom());
                for (int end = oldAt + hunk.removed(); oldAt < end; oldAt++) {
                    if (kept[oldAt] == IdentityMatcher.NONE) {
                        putBack(oldAt, gap);
                    } else {
                        int position = positions[kept[oldAt]];
                        positions[kept[oldAt]] = IdentityMatcher.NONE;
                        restore(oldAt, indexNow.of(position), replaced, gap);
                    }
                }
                newAt += hunk.added();
            }
            Arrays.stream(positions)
                    .filter(position -> position != IdentityMatcher.NONE)
                    .forEach(this::takeOut);
            return changes;
        }

        /** Reverts a removal, unless the item has come back from outside. */
        private void putBack(int old, int gap) {
            Map<Object, Integer> counts = countsFromOutside();
            if (counts.isEmpty() || counts.merge(Refreshed.unwrap(oldItems[old]), -1, Integer::sum) < 0) {
                changes.add(new RowChange(gap, false, oldIds[old], oldItems[old]));
            }
        }

        /** Reverts a replacement or a move of the row that is now at {@code index}. */
        private void restore(int old, int index, boolean replaced, int gap) {
            var id = (RowId) oldIds[old];
            if (index == IdentityMatcher.NONE || (!replaced && id.movedAt > outsideWrites)) {
                return;
            }
            if (replaced && id.writtenAt > outsideWrites) {
                onSkip.accept(items.get(index));
            } else if (replaced) {
                changes.add(new RowChange(index, true, id, oldItems[old]));
            } else {
                changes.add(new RowChange(index, true, null, null));
                changes.add(new RowChange(gap, false, id, items.get(index)));
            }
        }

        /** Reverts the insertion of the row that the edit left at {@code position}. */
        private void takeOut(int position) {
            int index = indexNow.of(position);
            if (index == IdentityMatcher.NONE) {
                return;
            }
            if (((RowId) ids.get(position)).writtenAt > outsideWrites) {
                onSkip.accept(items.get(index));
            } else {
                changes.add(new RowChange(index, true, null, null));
            }
        }

        private Map<Object, Integer> countsFromOutside() {
            if (fromOutside == null) {
                fromOutside = new HashMap<>();
                Object[] all = idsNow.toArray();
                for (int index = 0; index < all.length; index++) {
                    if (((RowId) all[index]).writtenAt > outsideWrites) {
                        fromOutside.merge(Refreshed.unwrap(items.get(index)), 1, Integer::sum);
                    }
                }
            }
            return fromOutside;
        }
    }
}
