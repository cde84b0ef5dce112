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

    /** Returns the step between two selections from one sequence, each in that sequence's order. */
    public static KnownDiff betweenSelections(Object[] all, Object[] old, Object[] now) {
        var hunks = new HunkBuilder();
        for (Object item : all) {
            boolean wasIn = hunks.oldTo < old.length && old[hunks.oldTo] == item;
            boolean isIn = hunks.newTo < now.length && now[hunks.newTo] == item;
            if (wasIn && isIn) {
                hunks.keep(1);
            } else {
                hunks.replace(wasIn ? 1 : 0, isIn ? 1 : 0);
            }
        }
        return hunks.toStep();
    }

    /** Returns the step between two sequences that have just {@code kept} in common, in its order. */
    public static KnownDiff around(Object[] kept, Object[] old, Object[] now) {
        var hunks = new HunkBuilder();
        for (Object item : kept) {
            while (old[hunks.oldTo] != item) {
                hunks.oldTo++;
            }
            while (now[hunks.newTo] != item) {
                hunks.newTo++;
            }
            hunks.keep(1);
        }
        return hunks.replace(old.length - hunks.oldTo, now.length - hunks.newTo).toStep();
    }

    /** Returns the difference of removing items at one index, and then inserting others at an index of the result. */
    public static KnownDiff removeThenInsert(int removeAt, int removed, int insertAt, int inserted) {
        var walk = new HunkBuilder().keep(Math.min(removeAt, insertAt));
        return (removeAt <= insertAt
                        ? walk.replace(removed, 0).keep(insertAt - removeAt).replace(0, inserted)
                        : walk.replace(0, inserted).keep(removeAt - insertAt).replace(removed, 0))
                .toStep();
    }

    public HunkBuilder keep(int count) {
        if (count > 0) {
            endHunk();
            oldFrom = oldTo += count;
            newFrom = newTo += count;
        }
        return this;
    }

    public HunkBuilder replace(int removed, int added) {
        oldTo += removed;
        newTo += added;
        return this;
    }

    /** Ends the walk. What it has not passed is kept. */
    public KnownDiff toStep() {
        endHunk();
        return KnownDiff.of(found);
    }

    private void endHunk() {
        if (oldTo > oldFrom || newTo > newFrom) {
            found.add(new Hunk(oldFrom, oldTo, newFrom, newTo));
        }
    }
}
