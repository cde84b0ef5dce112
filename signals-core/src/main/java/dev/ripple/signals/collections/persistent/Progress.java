package dev.ripple.signals.collections.persistent;

import dev.ripple.signals.engine.SlicedPull;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets a long calculation be paused between two slices of time, and still be written as straight code.
 *
 * <p>The calculation is made of {@linkplain #step steps} and {@linkplain #loop loops}, which may nest. To go on, it is
 * run again from its start: each finished step then returns its old result at once, and a loop skips what it has done.
 * So the code between steps must be quick, change nothing, and take the same way each time.
 */
public class Progress {
    /** Keeps nothing and never pauses. */
    public static final Progress NONE = new Progress(false);

    /** So many cheap operations take some microseconds. */
    private static final int BLOCK = 1024;

    private static final Object UNFINISHED = new Object();

    /** The results of the steps so far, in the order that they began. Null if the calculation cannot pause. */
    private final @Nullable List<@Nullable Object> results;

    private int cursor;

    /** The body of a loop. */
    @FunctionalInterface
    public interface Range {
        /** Does the work for the indices from {@code from} up to {@code to}. */
        void run(int from, int to);
    }

    /** Starts a calculation. */
    protected Progress(boolean mayPause) {
        results = mayPause ? new ArrayList<>() : null;
    }

    /** Tells whether finished work is kept. */
    public final boolean mayPause() {
        return results != null;
    }

    /** Precedes another run from the start. */
    protected final void rewind() {
        cursor = 0;
    }

    /** Precedes another calculation. */
    protected final void forget() {
        keepOnly(0);
    }

    /** Returns what {@code work} returns, or what it returned in an earlier run. */
    public final <T extends @Nullable Object> T step(Supplier<T> work) {
        return results == null ? work.get() : keptStep(results, work);
    }

    /** Makes a step that has no result. */
    public final void run(Runnable work) {
        this.<@Nullable Object>step(() -> {
            work.run();
            return null;
        });
    }

    /** Runs {@code body} for the indices up to {@code count}, each of which takes some nanoseconds. */
    public final void loop(int count, Range body) {
        loop(count, BLOCK, body);
    }

    /** Runs {@code body} for blocks of so many indices. Only with one index in a block may the body make steps. */
    public final void loop(int count, int block, Range body) {
        if (results == null) {
            body.run(0, count);
            return;
        }
        int[] next = step(() -> new int[1]);
        int ownSteps = cursor;
        while (next[0] < count) {
            int to = next[0] + Math.min(block, count - next[0]);
            body.run(next[0], to);
            next[0] = to;
            keepOnly(ownSteps);
            SlicedPull.pause();
        }
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // The same step put the result there.
    private <T extends @Nullable Object> T keptStep(List<@Nullable Object> kept, Supplier<T> work) {
        int index = cursor++;
        if (index == kept.size()) {
            kept.add(UNFINISHED);
        }
        if (kept.get(index) == UNFINISHED) {
            kept.set(index, work.get());
            keepOnly(index + 1);
            SlicedPull.pause();
        }
        return (T) kept.get(index);
    }

    private void keepOnly(int count) {
        while (results != null && results.size() > count) {
            results.remove(results.size() - 1);
        }
        cursor = count;
    }
}
