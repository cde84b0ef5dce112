package dev.ripple.signals.collections.persistent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Pairs the objects of two arrays by identity. */
public final class IdentityMatcher {
    /** In the result of {@link #origins}: the object is new. */
    public static final int NONE = -1;

    /** Up to this many pairs, looking at each beats hashing. */
    private static final int FEW_PAIRS = 4096;

    private IdentityMatcher() {}

    /** Returns each new object's index among the old. No index is given twice. */
    public static int[] origins(Object[] old, Object[] now) {
        int[] origins = new int[now.length];
        Arrays.fill(origins, NONE);
        if ((long) old.length * now.length <= FEW_PAIRS) {
            scan(old, now, origins);
        } else {
            hash(old, now, origins);
        }
        return origins;
    }

    /** Returns what lies between the most objects that kept their order. */
    public static List<Hunk> gaps(Object[] old, Object[] now) {
        int[] origins = origins(old, now);
        List<Hunk> gaps = new ArrayList<>();
        int oldFrom = 0;
        int newFrom = 0;
        for (int stayed : longestRisingRun(origins)) {
            if (stayed > newFrom || origins[stayed] > oldFrom) {
                gaps.add(new Hunk(oldFrom, origins[stayed], newFrom, stayed));
            }
            oldFrom = origins[stayed] + 1;
            newFrom = stayed + 1;
        }
        if (oldFrom < old.length || newFrom < now.length) {
            gaps.add(new Hunk(oldFrom, old.length, newFrom, now.length));
        }
        return gaps;
    }

    /** Looks on from the last match, where the next one usually is. */
    private static void scan(Object[] old, Object[] now, int[] origins) {
        boolean[] used = new boolean[now.length == 0 ? 0 : old.length];
        int at = 0;
        for (int index = 0; index < now.length; index++) {
            for (int tries = old.length; tries > 0 && origins[index] == NONE; tries--) {
                if (old[at] == now[index] && !used[at]) {
                    used[at] = true;
                    origins[index] = at;
                }
                at = at + 1 == old.length ? 0 : at + 1;
            }
        }
    }

    /** An IdentityHashMap would box each index, and could not queue the repeats of one object. */
    private static void hash(Object[] old, Object[] now, int[] origins) {
        // A bucket and a link hold an index plus one. Each chain is in rising order.
        int[] buckets = new int[Integer.highestOneBit(old.length) * 2];
        int[] links = new int[old.length];
        int mask = buckets.length - 1;
        for (int index = old.length - 1; index >= 0; index--) {
            int bucket = System.identityHashCode(old[index]) & mask;
            links[index] = buckets[bucket];
            buckets[bucket] = index + 1;
        }
        for (int index = 0; index < now.length; index++) {
            int bucket = System.identityHashCode(now[index]) & mask;
            int previous = NONE;
            int at = buckets[bucket] - 1;
            while (at != NONE && old[at] != now[index]) {
                previous = at;
                at = links[at] - 1;
            }
            origins[index] = at;
            if (at != NONE && previous == NONE) {
                buckets[bucket] = links[at];
            } else if (at != NONE) {
                links[previous] = links[at];
            }
        }
    }

    /** Returns the indices of a longest rising subsequence, by patience sorting. */
    private static int[] longestRisingRun(int[] origins) {
        int[] tails = new int[origins.length];
        int[] tailOrigins = new int[origins.length];
        int[] previous = new int[origins.length];
        int length = 0;
        for (int index = 0; index < origins.length; index++) {
            int origin = origins[index];
            if (origin != NONE) {
                boolean rises = length == 0 || origin > tailOrigins[length - 1];
                int place = rises ? length++ : ~Arrays.binarySearch(tailOrigins, 0, length, origin);
                previous[index] = place == 0 ? NONE : tails[place - 1];
                tails[place] = index;
                tailOrigins[place] = origin;
            }
        }
        for (int place = length - 1; place > 0; place--) {
            tails[place - 1] = previous[tails[place]];
        }
        return Arrays.copyOf(tails, length);
    }
}
