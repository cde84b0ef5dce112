package dev.ripple.signals.collections.persistent;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a version of a list came from the one before, as told by whoever made it. It refers to neither.
 *
 * @param origins for each item that the hunks add, its index among those that they remove; null if none is both
 */
@SuppressWarnings("ArrayRecordComponent") // Steps are never compared.
public record KnownDiff(List<Hunk> hunks, int @Nullable [] origins) {
    /** Returns a step of hunks that add nothing that they remove. */
    public static KnownDiff of(List<Hunk> hunks) {
        return new KnownDiff(hunks, null);
    }

    /** Returns the step that puts at each index the item that {@code order} names. It takes over the array. */
    public static KnownDiff permuting(int[] order) {
        int from = 0;
        int to = order.length;
        while (from < to && order[from] == from) {
            from++;
        }
        while (from < to && order[to - 1] == to - 1) {
            to--;
        }
        int[] origins = to - from == order.length ? order : new int[to - from];
        for (int index = from; index < to; index++) {
            origins[index - from] = order[index] - from;
        }
        return from == to ? of(List.of()) : new KnownDiff(List.of(new Hunk(from, to, from, to)), origins);
    }
}
