package dev.ripple.signals.collections.persistent;

import java.util.Arrays;
import java.util.List;

/** Where each item of a {@link Diff}'s older version went. It stores only those that the hunks span. */
public final class IndexMap {
    private final List<Hunk> hunks;
    /** For each hunk, its end in the older version. */
    private final int[] oldEnds;
    /** For each hunk, the index of its first item in {@link #targets}. */
    private final int[] firstTargets;

    private final int[] targets;
    private int kept;

    public IndexMap(Diff diff) {
        hunks = diff.hunks;
        oldEnds = new int[hunks.size()];
        firstTargets = new int[hunks.size()];
        int[] origins = diff.origins(Progress.NONE);
        targets = new int[diff.removedCount()];
        Arrays.fill(targets, IdentityMatcher.NONE);
        int removedAt = 0;
        int addedAt = 0;
        for (int index = 0; index < hunks.size(); index++) {
            Hunk hunk = hunks.get(index);
            oldEnds[index] = hunk.oldTo();
            firstTargets[index] = removedAt;
            removedAt += hunk.removed();
            for (int position = hunk.newFrom(); position < hunk.newTo(); position++) {
                int origin = origins[addedAt++];
                if (origin != IdentityMatcher.NONE) {
                    targets[origin] = position;
                    kept++;
                }
            }
        }
    }

    public boolean keepsAll() {
        return kept == targets.length;
    }

    public int of(int oldIndex) {
        int passed = hunksEndingBy(oldIndex);
        if (passed < hunks.size() && oldIndex >= hunks.get(passed).oldFrom()) {
            return targets[firstTargets[passed] + oldIndex - hunks.get(passed).oldFrom()];
        }
        return passed == 0
                ? oldIndex
                : oldIndex - oldEnds[passed - 1] + hunks.get(passed - 1).newTo();
    }

    /**
     * Returns the index in the newer version of the gap before an index of the older. A gap stays behind the item before
     * it, and the first stays before the item after it.
     */
    public int gapOf(int oldIndex) {
        int previous = Math.max(0, oldIndex - 1);
        int passed = hunksEndingBy(previous);
        if (passed < hunks.size() && previous >= hunks.get(passed).oldFrom()) {
            Hunk hunk = hunks.get(passed);
            return hunk.newFrom() + Math.min(oldIndex - hunk.oldFrom(), hunk.added());
        }
        return passed == 0
                ? oldIndex
                : oldIndex - oldEnds[passed - 1] + hunks.get(passed - 1).newTo();
    }

    private int hunksEndingBy(int oldIndex) {
        int found = Arrays.binarySearch(oldEnds, oldIndex);
        int count = found < 0 ? ~found : found;
        while (count < oldEnds.length && oldEnds[count] == oldIndex) {
            count++;
        }
        return count;
    }
}
