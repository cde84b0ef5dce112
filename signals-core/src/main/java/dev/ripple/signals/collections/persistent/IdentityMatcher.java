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
    public static int[] origins(Object[] old, Object[] now, Progress progress) {
        return (long) old.length * now.length <= FEW_PAIRS
                ? progress.step(() -> scan(old, now))
                : hash(old, now, progress);
    }

    /** Returns what lies between the most objects that kept their order. */
    static List<Hunk> gaps(Object[] old, Object[] now, Progress progress) {
        int[] origins = origins(old, now, progress);
        RisingRun run = progress.step(() -> new RisingRun(origins));
        progress.loop(origins.length, run::extend);
        int[] stayed = progress.step(run::indices);
        List<Hunk> gaps = progress.step(ArrayList::new);
        progress.loop(stayed.length + 1, (from, to) -> {
            for (int index = from; index < to; index++) {
                int newFrom = index == 0 ? 0 : stayed[index - 1] + 1;
                int oldFrom = index == 0 ? 0 : origins[newFrom - 1] + 1;
                int newTo = index == stayed.length ? now.length : stayed[index];
                int oldTo = index == stayed.length ? old.length : origins[newTo];
                if (oldTo > oldFrom || newTo > newFrom) {
                    gaps.add(new Hunk(oldFrom, oldTo, newFrom, newTo));
                }
            }
        });
        return gaps;
    }

    /** Starts each search at the last match, as the next one usually follows it. */
    private static int[] scan(Object[] old, Object[] now) {
        int[] origins = new int[now.length];
        Arrays.fill(origins, NONE);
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
        return origins;
    }

    /** An IdentityHashMap would box each index, and could not queue the repeats of one object. */
    private static int[] hash(Object[] old, Object[] now, Progress progress) {
        // A bucket and a link hold an index plus one. Each chain is in rising order.
        int[] buckets = progress.step(() -> new int[Integer.highestOneBit(old.length) * 2]);
        int[] links = progress.step(() -> new int[old.length]);
        int[] origins = progress.step(() -> new int[now.length]);
        int mask = buckets.length - 1;
        progress.loop(old.length, (from, to) -> {
            for (int index = old.length - 1 - from; index >= old.length - to; index--) {
                int bucket = System.identityHashCode(old[index]) & mask;
                links[index] = buckets[bucket];
                buckets[bucket] = index + 1;
            }
        });
        progress.loop(now.length, (from, to) -> {
            for (int index = from; index < to; index++) {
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
        });
        return origins;
    }

    /** Finds a longest rising subsequence of origins, by patience sorting. */
    private static final class RisingRun {
        private final int[] origins;
        private final int[] tails;
        private final int[] tailOrigins;
        private final int[] previous;
        private int length;

        RisingRun(int[] origins) {
            this.origins = origins;
            tails = new int[origins.length];
            tailOrigins = new int[origins.length];
            previous = new int[origins.length];
        }

        void extend(int from, int to) {
            for (int index = from; index < to; index++) {
                int origin = origins[index];
                if (origin != NONE) {
                    boolean rises = length == 0 || origin > tailOrigins[length - 1];
                    int place = rises ? length++ : ~Arrays.binarySearch(tailOrigins, 0, length, origin);
                    previous[index] = place == 0 ? NONE : tails[place - 1];
                    tails[place] = index;
                    tailOrigins[place] = origin;
                }
            }
        }

        int[] indices() {
            for (int place = length - 1; place > 0; place--) {
                tails[place - 1] = previous[tails[place]];
            }
            return Arrays.copyOf(tails, length);
        }
    }
}
