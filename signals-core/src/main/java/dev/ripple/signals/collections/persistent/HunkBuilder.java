package dev.ripple.signals.collections.persistent;

import java.util.ArrayList;
import java.util.List;

/** Works out a {@link KnownDiff} that moves nothing, from one walk along the old and the new sequence. */
public final class HunkBuilder {
    private final List<Hunk> found = new ArrayList<>(2);
    private int oldFrom;
    private int oldTo;
    private int newFrom;
    private int newTo;

    private HunkBuilder() {}

    /** Returns the difference between two selections from one sequence, each in that sequence's order. */
    public static KnownDiff betweenSelections(Object[] all, Object[] old, Object[] now, Progress progress) {
        HunkBuilder walk = progress.step(HunkBuilder::new);
        progress.loop(all.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                boolean wasIn = walk.oldTo < old.length && old[walk.oldTo] == all[index];
                boolean isIn = walk.newTo < now.length && now[walk.newTo] == all[index];
                if (wasIn && isIn) {
                    walk.keep(1);
                } else {
                    walk.replace(wasIn ? 1 : 0, isIn ? 1 : 0);
                }
            }
        });
        return progress.step(walk::finish);
    }

    /** Returns the difference between two sequences that have just {@code kept} in common, in its order. */
    public static KnownDiff around(Object[] kept, Object[] old, Object[] now, Progress progress) {
        HunkBuilder walk = progress.step(HunkBuilder::new);
        progress.loop(kept.length, (from, to) -> {
            for (int index = from; index < to; index++) {
                while (old[walk.oldTo] != kept[index]) {
                    walk.oldTo++;
                }
                while (now[walk.newTo] != kept[index]) {
                    walk.newTo++;
                }
                walk.keep(1);
            }
        });
        return progress.step(() ->
                walk.replace(old.length - walk.oldTo, now.length - walk.newTo).finish());
    }

    /** Returns the difference of removing items at one index, and then inserting others at an index of the result. */
    public static KnownDiff removeThenInsert(int removeAt, int removed, int insertAt, int inserted) {
        var walk = new HunkBuilder().keep(Math.min(removeAt, insertAt));
        if (removeAt <= insertAt) {
            walk.replace(removed, 0).keep(insertAt - removeAt).replace(0, inserted);
        } else {
            walk.replace(0, inserted).keep(removeAt - insertAt).replace(removed, 0);
        }
        return walk.finish();
    }

    private HunkBuilder keep(int count) {
        if (count > 0) {
            endHunk();
            oldFrom = oldTo += count;
            newFrom = newTo += count;
        }
        return this;
    }

    private HunkBuilder replace(int removed, int added) {
        oldTo += removed;
        newTo += added;
        return this;
    }

    /** Ends the walk. What it has not passed is kept. */
    private KnownDiff finish() {
        endHunk();
        return KnownDiff.of(found);
    }

    private void endHunk() {
        if (oldTo > oldFrom || newTo > newFrom) {
            found.add(new Hunk(oldFrom, oldTo, newFrom, newTo));
        }
    }
}
